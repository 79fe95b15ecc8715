import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import type { UnplayedPadsOf } from '../../tournaments/play/pad-changes.port';
import { selectUnplayedPlaces } from './pads.queries';
import { reviseAlong } from './revise-pad';
import { loadTableSnapshot } from './table-snapshot';

/** A pad with no turn is only a line-up, so it gives way to whatever needs its place or its players. */
export async function voidUnplayedPads(
  db: Db,
  access: ClubAccess,
  { tournamentId, games, tables, playerIds }: UnplayedPadsOf,
  reason: string,
): Promise<void> {
  const places = await selectUnplayedPlaces(db, { tournamentId, games, tables, playerIds });
  for (const place of places) {
    const snapshot = await loadTableSnapshot(db, place);
    const pad = { ...snapshot.pad!, state: 'void' } as const;
    await reviseAlong({ db, access, snapshot }, { kind: 'voided', pad, reason });
  }
}
