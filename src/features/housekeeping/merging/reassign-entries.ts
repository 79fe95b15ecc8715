import { uniq } from 'es-toolkit';
import type { ThrowOff } from '../../../domain/ranking/ties';
import type { Db } from '../../../platform/database/database';
import type { Person } from '../../clubs/log/person';
import { Tournament } from '../../tournaments/tournament.entity';

export interface Reassignment {
  tournamentIds: string[];
  fromId: string;
  toId: string;
  by: Person;
  reason: string;
}

/** An id is a UUID, so it can be replaced as text in a JSON column without touching anything else. */
const swapped = (column: string): string => `replace(${column}::text, $2::text, $3::text)::jsonb`;

/** A kept draw that seats both is left as it is: whoever reads it passes over an id with no entry. */
const swapInDraw = (table: string, key: string, column: string): string =>
  `UPDATE ${table} SET ${column} = ${swapped(column)}
   WHERE ${key} = ANY($1) AND strpos(${column}::text, $2) > 0 AND strpos(${column}::text, $3) = 0`;

const FROM_PLAYER = 'tournament_id = ANY($1) AND player_id = $2';

/**
 * Hands a player's entries to another, with their seats, cards, prizes and throw-offs. Where both
 * have an entry, the two must have been through `combineEntries`.
 */
export async function reassignEntries(db: Db, move: Reassignment): Promise<void> {
  const values = [move.tournamentIds, move.fromId, move.toId];
  await db.query(
    `WITH revised AS (
       UPDATE pads SET cards = ${swapped('cards')}, play = ${swapped('play')}, revision = revision + 1
       WHERE id IN (SELECT pad_id FROM cards WHERE tournament_id = ANY($1) AND player_id = $2::text::uuid)
       RETURNING id, revision
     )
     INSERT INTO pad_revisions
       (pad_id, revision, tournament_id, game, table_number, kind, by_name, scorer, reason, by_account_id, cards)
     SELECT id, revised.revision, tournament_id, game, table_number, 'reassigned', $4, scorer, $5, $6,
            ${swapped('cards')}
     FROM revised JOIN pad_revisions last ON (pad_id, last.revision) = (id, revised.revision - 1)`,
    [...values, move.by.name, move.reason, move.by.accountId],
  );
  // Seats and cards follow an entry by their keys, and are moved where the other's entry stays.
  await db.query(
    `UPDATE entries SET player_id = $3, apart_from = array_remove(apart_from, $3)
     WHERE ${FROM_PLAYER}
       AND tournament_id NOT IN (SELECT tournament_id FROM entries WHERE player_id = $3)`,
    values,
  );
  await db.query(`UPDATE seats SET player_id = $3 WHERE ${FROM_PLAYER}`, values);
  await db.query(`UPDATE cards SET player_id = $3 WHERE ${FROM_PLAYER}`, values);
  await db.query(`DELETE FROM entries WHERE ${FROM_PLAYER}`, [move.tournamentIds, move.fromId]);

  await db.query(
    `UPDATE entries
     SET apart_from = array_remove(array_replace(array_remove(apart_from, $3), $2, $3), player_id)
     WHERE tournament_id = ANY($1) AND $2 = ANY(apart_from)`,
    values,
  );
  await db.query(swapInDraw('tournaments', 'id', 'first_draw'), values);
  await db.query(swapInDraw('draws', 'tournament_id', 'replaced'), values);
  await reassignAwards(db, move);
}

async function reassignAwards(
  db: Db,
  { tournamentIds, fromId, toId }: Reassignment,
): Promise<void> {
  const nights = await db
    .createQueryBuilder(Tournament, 'night')
    .where('night.id = ANY(:tournamentIds)', { tournamentIds })
    .andWhere('strpos(concat(throw_offs,  spot_prizes), :fromId) > 0', { fromId })
    .getMany();
  const swap = (ids: string[]): string[] => uniq(ids.map((id) => (id === fromId ? toId : id)));
  // Nobody can have thrown off against themselves.
  const handedOver = (throwOffs: ThrowOff[]): ThrowOff[] =>
    throwOffs
      .filter(({ order }) => swap(order).length === order.length)
      .map((throwOff) => ({ ...throwOff, order: swap(throwOff.order) }));
  for (const { id, throwOffs, spotPrizes } of nights) {
    await db.update(Tournament, id, {
      throwOffs: handedOver(throwOffs),

      spotPrizes: spotPrizes.map((prize) => ({ ...prize, playerIds: swap(prize.playerIds) })),
    });
  }
}
