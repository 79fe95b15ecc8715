import { pick } from 'es-toolkit';
import { Any } from 'typeorm';
import { FULL_TABLE } from '../../domain/seating/table-sizes';
import type { Db } from '../../platform/database/database';
import { Player } from '../players/player.entity';
import { Entry } from './entry.entity';
import { RemovedEntry, type KeptSeat } from './removed-entry.entity';

/** Removes an entry with its seats, and keeps both for when the player is entered again. */
export async function removeEntry(db: Db, entry: Entry): Promise<void> {
  const key = pick(entry, ['tournamentId', 'playerId']);
  const seats = await db.query<KeptSeat[]>(
    `SELECT game, table_number AS "table", seat, (
       SELECT count(*) FROM seats
       WHERE (tournament_id, game, table_number) = ($1, own.game, own.table_number)
     ) + (
       SELECT count(*) FROM removed_entries WHERE tournament_id = $1
         AND seats @> jsonb_build_array(jsonb_build_object('game', own.game, 'table', own.table_number))
     ) AS size
     FROM seats own WHERE tournament_id = $1 AND player_id = $2`,
    [key.tournamentId, key.playerId],
  );
  const player = await db.findOneByOrFail(Player, { id: key.playerId });
  const guest = entry.guest === player.guest ? null : entry.guest;
  await db.save(RemovedEntry, { ...entry, guest, seats });
  await db.delete(Entry, key);
}

/** By player. They are no longer kept afterwards. */
export async function takeRemovedEntries(
  db: Db,
  tournamentId: string,
  playerIds: string[],
): Promise<Map<string, RemovedEntry>> {
  const where = { tournamentId, playerId: Any(playerIds) };
  const removed = await db.findBy(RemovedEntry, where);
  if (removed.length > 0) await db.delete(RemovedEntry, where);
  return new Map(removed.map((entry) => [entry.playerId, entry]));
}

/** Gives back each seat whose table is still there, has room, and has not finished that game. */
export async function restoreSeats(db: Db, removed: RemovedEntry): Promise<void> {
  await db.query(
    `INSERT INTO seats (tournament_id, player_id, game, table_number, seat)
     SELECT $1, $2, kept.game, kept."table",
            CASE WHEN bool_or(s.seat = kept.seat) THEN max(s.seat) + 1 ELSE kept.seat END
     FROM json_to_recordset($3) AS kept (game int, "table" int, seat int, size int)
     JOIN seats s ON (s.tournament_id, s.game, s.table_number) = ($1, kept.game, kept."table")
     WHERE NOT EXISTS (
       SELECT FROM pads WHERE (tournament_id, game, table_number) = ($1, kept.game, kept."table")
         AND state = 'finished'
     )
     GROUP BY kept.game, kept."table", kept.seat, kept.size
     HAVING count(*) < greatest(kept.size, ${FULL_TABLE})`,
    [removed.tournamentId, removed.playerId, JSON.stringify(removed.seats)],
  );
}

/** For a merge. Where the staying record has an entry of its own, removed or not, that one stands. */
export async function reassignRemovedEntries(db: Db, fromId: string, toId: string): Promise<void> {
  await db.query(
    `UPDATE removed_entries SET player_id = $2 WHERE player_id = $1 AND tournament_id NOT IN (
       SELECT tournament_id FROM entries WHERE player_id = $2
       UNION SELECT tournament_id FROM removed_entries WHERE player_id = $2
     )`,
    [fromId, toId],
  );
  await db.delete(RemovedEntry, { playerId: fromId });
  await db.query(
    `UPDATE removed_entries
     SET apart_from = array_remove(array_replace(apart_from, $1, $2), player_id)
     WHERE $1 = ANY(apart_from)`,
    [fromId, toId],
  );
}
