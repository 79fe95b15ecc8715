import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import type { UnplayedPadsOf } from '../../tournaments/play/unplayed-pads.provider';
import type { Place } from '../pads/pad';
import { IS_UNPLAYED } from './pad-store';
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

export async function findUnbegun(db: Db, tournamentIds: string[]): Promise<string[]> {
  const unbegun = await db.query<{ id: string }[]>(
    `SELECT t.id FROM unnest($1::uuid[]) AS t (id) WHERE NOT EXISTS (
       SELECT FROM cards c WHERE c.tournament_id = t.id
         AND (SELECT ${IS_UNPLAYED} FROM pads WHERE id = c.pad_id) IS NOT TRUE
     )`,
    [tournamentIds],
  );
  return unbegun.map(({ id }) => id);
}
