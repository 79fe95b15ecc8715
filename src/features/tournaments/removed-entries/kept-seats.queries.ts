import { FULL_TABLE } from '../../../domain/seating/table-sizes';
import { sql } from '../../../platform/database/sql';
import type { EntryKey } from '../entries/entry.entity';
import type { KeptSeat } from './removed-entry.entity';

const AS_KEPT = 'AS kept (game int, "table" int, seat int, size int)';
const IN_ITS_GAME = '(tournament_id, game) = ($tournamentId, kept.game)';
const AT_ITS_TABLE = `${IN_ITS_GAME} AND table_number = kept."table"`;
const FREE_CHAIRS = `greatest(kept.size, ${FULL_TABLE}) - (SELECT count(*) FROM seats WHERE ${AT_ITS_TABLE})`;

/** An import, or an entry that is moved, enters a player and leaves their removed entry lying. */
const IS_STILL_OUT =
  'player_id NOT IN (SELECT player_id FROM entries WHERE tournament_id = $tournamentId)';

/** The tournament's kept seats that nobody else has taken. */
export const KEPT_SEATS = `
  SELECT player_id, game, "table" AS table_number, seat FROM (
    SELECT player_id, kept.*, row_number() OVER (PARTITION BY game, "table" ORDER BY seat) AS place
    FROM removed_entries, jsonb_to_recordset(seats) ${AS_KEPT}
    WHERE tournament_id = $tournamentId AND ${IS_STILL_OUT}
  ) AS kept WHERE place <= ${FREE_CHAIRS}`;

export const selectSeatsToKeep = sql<EntryKey, KeptSeat>(`
  SELECT game, table_number AS "table", seat, (
    SELECT count(*) FROM seats
    WHERE (tournament_id, game, table_number) = ($tournamentId, own.game, own.table_number)
  ) + (
    SELECT count(*) FROM removed_entries WHERE tournament_id = $tournamentId AND ${IS_STILL_OUT}
      AND seats @> jsonb_build_array(jsonb_build_object('game', own.game, 'table', own.table_number))
  ) AS size
  FROM seats own WHERE tournament_id = $tournamentId AND player_id = $playerId`);

/**
 * Gives back each seat whose table has room, and has not finished that game. A game that every table
 * has finished stays finished. One that is played with no seats at all stays so, since one seat
 * would shut everybody else out of it.
 */
export const restoreSeats = sql<EntryKey & { seats: string }>(`
  INSERT INTO seats (tournament_id, player_id, game, table_number, seat)
  SELECT $tournamentId, $playerId, kept.game, kept."table", (
    SELECT CASE WHEN bool_or(seat = kept.seat) THEN max(seat) + 1 ELSE kept.seat END
    FROM seats WHERE ${AT_ITS_TABLE}
  )
  FROM jsonb_to_recordset($seats) ${AS_KEPT}
  WHERE ${FREE_CHAIRS} > 0
    AND NOT EXISTS (SELECT FROM pads WHERE ${AT_ITS_TABLE} AND state = 'finished')
    AND (EXISTS (SELECT table_number FROM seats WHERE ${IN_ITS_GAME}
                 EXCEPT SELECT table_number FROM pads WHERE ${IN_ITS_GAME} AND state = 'finished')
         OR NOT EXISTS (SELECT FROM pads WHERE ${IN_ITS_GAME} AND state <> 'void'))`);
