import type { CutEntrant } from '../../../domain/ranking/play';
import { sql } from '../../../platform/database/sql';
import { IS_PLAYED } from './play.queries';

/**
 * A card with no figures holds a place as a seat does, unless its pad does not count yet. An import
 * has no seats, and marks a player absent from a stage that they reached and did not play.
 */
export const selectCutEntrants = sql<
  { tournamentIds: string[] },
  CutEntrant & { tournamentId: string }
>(`
  SELECT t.id AS "tournamentId", e.player_id AS "playerId", e.team, e.last_game AS "lastGame", greatest(0, (
    SELECT max(s.game) FROM seats s
    WHERE (s.tournament_id, s.player_id) = (e.tournament_id, e.player_id)
      AND s.game <= least(t.games, e.last_game)
  ), (
    SELECT max(c.game) FROM cards c
    WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id) AND c.game <= t.games
      AND (c.status = 'retired' OR c.status = 'absent' AND c.game <= coalesce(e.last_game, c.game))
      AND (SELECT state = 'finished' AND NOT unconfirmed FROM pads WHERE id = c.pad_id) IS NOT FALSE
  )) AS "lastSeated"
  FROM tournaments t
  CROSS JOIN LATERAL (SELECT * FROM entries WHERE tournament_id = t.id OFFSET 0) AS e
  WHERE t.id = ANY($tournamentIds) ORDER BY e.player_id`);

/**
 * The cards after a game that hold anything, or are on a pad that does. One who was marked absent
 * and has withdrawn is left out, as their seat is.
 */
export const selectStageCards = sql<
  { id: string; games: number; afterGame: number },
  { playerId: string; game: number; status: string }
>(`
  SELECT c.player_id AS "playerId", c.game, c.status FROM cards c
  WHERE c.tournament_id = $id AND c.game > $afterGame AND c.game <= $games AND ${IS_PLAYED}
    AND (c.status <> 'absent' OR (
      SELECT c.game <= coalesce(last_game, c.game) FROM entries
      WHERE (tournament_id, player_id) = ($id, c.player_id)))`);

/** The games that imported totals stand for, where those are several. */
export const selectTotalsGames = sql<{ id: string }, { game: number; games: number }>(
  'SELECT DISTINCT game, games FROM cards WHERE tournament_id = $id AND games > 1',
);
