import { groupBy, isEqual } from 'es-toolkit';
import { FULL_TABLE } from '../../../domain/seating/table-sizes';
import type { Db } from '../../../platform/database/database';
import { RemovedEntry, type KeptSeat } from './removed-entry.entity';

// A removed entry's seats stay part of the draw, unseen, and go only when their table does. So a
// table is still there when everybody at it has been removed.

const AS_KEPT = 'AS kept (game int, "table" int, seat int, size int)';
const AT_ITS_TABLE = '(tournament_id, game, table_number) = ($1, kept.game, kept."table")';
const FREE_CHAIRS = `greatest(kept.size, ${FULL_TABLE}) - (SELECT count(*) FROM seats WHERE ${AT_ITS_TABLE})`;
/** An import, or an entry that is moved, enters a player and leaves their removed entry lying. */
const IS_STILL_OUT = 'player_id NOT IN (SELECT player_id FROM entries WHERE tournament_id = $1)';

/** SQL: the kept seats of tournament $1 that nobody else has taken. */
export const KEPT_SEATS = `
  SELECT player_id, game, "table" AS table_number, seat FROM (
    SELECT player_id, kept.*, row_number() OVER (PARTITION BY game, "table" ORDER BY seat) AS place
    FROM removed_entries, jsonb_to_recordset(seats) ${AS_KEPT}
    WHERE tournament_id = $1 AND ${IS_STILL_OUT}
  ) AS kept WHERE place <= ${FREE_CHAIRS}`;

export function loadSeatsToKeep(
  db: Db,
  tournamentId: string,
  playerId: string,
): Promise<KeptSeat[]> {
  return db.query(
    `SELECT game, table_number AS "table", seat, (
       SELECT count(*) FROM seats
       WHERE (tournament_id, game, table_number) = ($1, own.game, own.table_number)
     ) + (
       SELECT count(*) FROM removed_entries WHERE tournament_id = $1 AND ${IS_STILL_OUT}
         AND seats @> jsonb_build_array(jsonb_build_object('game', own.game, 'table', own.table_number))
     ) AS size
     FROM seats own WHERE tournament_id = $1 AND player_id = $2`,
    [tournamentId, playerId],
  );
}

/**
 * Gives back each seat whose table has room, and has not finished that game. A game that every table
 * has finished stays finished. One that is played with no seats at all stays so, since one seat
 * would shut everybody else out of it.
 */
export async function restoreSeats(db: Db, removed: RemovedEntry): Promise<void> {
  const inItsGame = '(tournament_id, game) = ($1, kept.game)';
  await db.query(
    `INSERT INTO seats (tournament_id, player_id, game, table_number, seat)
     SELECT $1, $2, kept.game, kept."table", (
       SELECT CASE WHEN bool_or(seat = kept.seat) THEN max(seat) + 1 ELSE kept.seat END
       FROM seats WHERE ${AT_ITS_TABLE}
     )
     FROM jsonb_to_recordset($3) ${AS_KEPT}
     WHERE ${FREE_CHAIRS} > 0
       AND NOT EXISTS (SELECT FROM pads WHERE ${AT_ITS_TABLE} AND state = 'finished')
       AND (EXISTS (SELECT table_number FROM seats WHERE ${inItsGame}
                    EXCEPT SELECT table_number FROM pads WHERE ${inItsGame} AND state = 'finished')
            OR NOT EXISTS (SELECT FROM pads WHERE ${inItsGame} AND state <> 'void'))`,
    [removed.tournamentId, removed.playerId, JSON.stringify(removed.seats)],
  );
}

/** In these games, removed entries then keep just the seats that `seats` gives them. */
export function replaceKeptSeats(
  db: Db,
  tournamentId: string,
  games: number[],
  seats: (KeptSeat & { playerId: string })[],
): Promise<void> {
  const byPlayer = groupBy(seats, ({ playerId }) => playerId);
  return changeKeptSeats(db, tournamentId, (removed) => [
    ...removed.seats.filter(({ game }) => !games.includes(game)),
    ...(byPlayer[removed.playerId] ?? []).map(({ playerId, ...seat }) => seat),
  ]);
}

/** For tables that were broken up, where one who came back would sit alone. */
export function dropKeptSeats(
  db: Db,
  tournamentId: string,
  game: number,
  tables: number[],
): Promise<void> {
  return changeKeptSeats(db, tournamentId, ({ seats }) =>
    seats.filter((seat) => seat.game !== game || !tables.includes(seat.table)),
  );
}

async function changeKeptSeats(
  db: Db,
  tournamentId: string,
  seatsOf: (removed: RemovedEntry) => KeptSeat[],
): Promise<void> {
  const changed = (await db.findBy(RemovedEntry, { tournamentId })).flatMap((removed) => {
    const seats = seatsOf(removed);
    return isEqual(seats, removed.seats) ? [] : { playerId: removed.playerId, seats };
  });
  if (changed.length === 0) return;
  await db.query(
    `UPDATE removed_entries SET seats = changed.seats
     FROM jsonb_to_recordset($2) AS changed ("playerId" uuid, seats jsonb)
     WHERE (tournament_id, player_id) = ($1, "playerId")`,
    [tournamentId, JSON.stringify(changed)],
  );
}
