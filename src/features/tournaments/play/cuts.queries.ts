import type { CutEntrant } from '../../../domain/ranking/play';
import { sql } from '../../../platform/database/sql';

export const selectCutEntrants = sql<
  { tournamentIds: string[] },
  CutEntrant & { tournamentId: string }
>(`
  SELECT t.id AS "tournamentId", e.player_id AS "playerId", e.team, e.last_game AS "lastGame", (
    SELECT coalesce(max(s.game), 0) FROM seats s
    WHERE (s.tournament_id, s.player_id) = (e.tournament_id, e.player_id) AND s.game <= t.games
  ) AS "lastSeated"
  FROM tournaments t
  CROSS JOIN LATERAL (SELECT * FROM entries WHERE tournament_id = t.id OFFSET 0) AS e
  WHERE t.id = ANY($tournamentIds) ORDER BY e.player_id`);
