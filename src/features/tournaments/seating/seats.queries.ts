import { sql } from '../../../platform/database/sql';
import { KEPT_SEATS } from '../removed-entries/kept-seats.queries';
import type { TableSeatingDto } from './seating.dto';

export type SeatedTable = TableSeatingDto & { game: number };

/** A subquery and no join: to the planner a new tournament is empty, and it would try every pair. */
export const selectShownSeats = sql<{ id: string; games: number }, SeatedTable>(`
  SELECT s.game, s.table_number AS "table", array_agg(s.player_id ORDER BY s.seat) AS "playerIds"
  FROM seats s WHERE s.tournament_id = $id AND s.game <= $games AND (
    SELECT s.game BETWEEN from_game AND coalesce(last_game, s.game)
    FROM entries WHERE (tournament_id, player_id) = ($id, s.player_id))
  GROUP BY s.game, s.table_number ORDER BY s.game, s.table_number`);

export const selectAllSeats = sql<{ tournamentId: string }, SeatedTable>(`
  SELECT game, table_number AS "table", array_agg(player_id ORDER BY seat) AS "playerIds"
  FROM (
    SELECT player_id, game, table_number, seat FROM seats WHERE tournament_id = $tournamentId
    UNION ALL ${KEPT_SEATS}
  ) AS all_seats GROUP BY game, table_number ORDER BY game, table_number`);
