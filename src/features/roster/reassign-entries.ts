import type { Db } from '../../platform/database/database';

export interface Reassignment {
  tournamentIds: string[];
  fromId: string;
  toId: string;
  by: string;
  reason: string;
}

/** An id is a UUID, so it can be replaced as text in a JSON column without touching anything else. */
const swapped = (column: string): string => `replace(${column}::text, $2::text, $3::text)::jsonb`;

/** Hands a player's entries to another, with their seats, cards, prizes and throw-offs. */
export async function reassignEntries(db: Db, move: Reassignment): Promise<void> {
  const values = [move.tournamentIds, move.fromId, move.toId];
  // Seats and cards follow by their keys.
  await db.query(
    `UPDATE entries
     SET player_id = CASE WHEN player_id = $2 THEN $3 ELSE player_id END,
         apart_from = array_replace(apart_from, $2, $3)
     WHERE tournament_id = ANY($1) AND (player_id = $2 OR $2 = ANY(apart_from))`,
    values,
  );
  await db.query(
    `UPDATE tournaments SET throw_offs = ${swapped('throw_offs')},
       spot_prizes = ${swapped('spot_prizes')}, first_draw = ${swapped('first_draw')}
     WHERE id = ANY($1)`,
    values,
  );
  await db.query(
    `WITH revised AS (
       UPDATE pads SET cards = ${swapped('cards')}, play = ${swapped('play')}, revision = revision + 1
       WHERE id IN (SELECT pad_id FROM cards WHERE tournament_id = ANY($1) AND player_id = $3::text::uuid)
       RETURNING id, revision
     )
     INSERT INTO pad_revisions
       (pad_id, revision, tournament_id, game, table_number, kind, by_name, scorer, reason, cards)
     SELECT id, revised.revision, tournament_id, game, table_number, 'reassigned', $4, scorer, $5,
            ${swapped('cards')}
     FROM revised JOIN pad_revisions last ON (pad_id, last.revision) = (id, revised.revision - 1)`,
    [...values, move.by, move.reason],
  );
}
