import { sql } from '../../../platform/database/sql';
import type { ExpectedNightDto } from './attendance.dto';

export const selectExpected = sql<
  { clubId: string; today: string },
  { playerId: string; nights: ExpectedNightDto[] }
>(`
  SELECT expected.player_id AS "playerId",
    json_agg(json_build_object('id', t.id, 'name', t.name, 'date', t.date) ORDER BY t.date, t.id) AS nights
  FROM tournaments t CROSS JOIN LATERAL (
    SELECT player_id FROM entries WHERE tournament_id = t.id
    UNION SELECT player_id FROM sign_ups
    WHERE tournament_id = t.id AND player_id IS NOT NULL AND dropped_at IS NULL
  ) AS expected
  WHERE t.club_id = $clubId AND t.closed_at IS NULL AND NOT t.cancelled
    AND coalesce(t.ends_on, t.date) >= $today
  GROUP BY expected.player_id`);
