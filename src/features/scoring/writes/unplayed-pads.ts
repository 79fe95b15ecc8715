import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import type { UnplayedPadsOf } from '../../tournaments/play/pad-changes.port';
import { IS_UNPLAYED } from '../../tournaments/play/play.queries';
import type { Place } from '../pads/pad';
import { reviseAlong } from './revise-pad';
import { viewPlace } from './table-snapshot';

/** A pad with no turn is only a line-up, so it gives way to whatever needs its place or its players. */
export async function voidUnplayedPads(
  db: Db,
  access: ClubAccess,
  { tournamentId, games, tables, playerIds }: UnplayedPadsOf,
  reason: string,
): Promise<void> {
  const places = await db.query<Place[]>(
    `SELECT tournament_id AS "tournamentId", game, table_number AS "table" FROM pads
     WHERE tournament_id = $1 AND ${IS_UNPLAYED}
       AND ($2::int[] IS NULL OR game = ANY($2))
       AND ($3::int[] IS NULL OR table_number = ANY($3))
       AND ($4::uuid[] IS NULL
            OR EXISTS (SELECT FROM cards WHERE pad_id = pads.id AND player_id = ANY($4)))`,
    [tournamentId, games, tables, playerIds],
  );
  for (const place of places) {
    const view = await viewPlace(db, place);
    const pad = { ...view.pad!, state: 'void' } as const;
    await reviseAlong({ db, access, view }, { kind: 'voided', pad, reason });
  }
}
