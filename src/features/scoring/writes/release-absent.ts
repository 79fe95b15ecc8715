import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Place } from '../pads/pad';
import { reviseAlong } from './revise-pad';
import { loadTableSnapshot } from './table-snapshot';

/** Takes absent players off a pad, so that one who came late can play the game at another table. */
export async function releaseAbsent(
  db: Db,
  access: ClubAccess,
  place: Place,
  playerIds: string[],
): Promise<void> {
  const snapshot = await loadTableSnapshot(db, place);
  const cards = snapshot.pad!.cards.filter(({ playerId }) => !playerIds.includes(playerId));
  const reason = 'An absent player was given another seat.';
  const pad = { ...snapshot.pad!, cards };
  await reviseAlong({ db, access, snapshot }, { kind: 'corrected', pad, reason });
}
