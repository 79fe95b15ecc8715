import { sql } from '../../../platform/database/sql';

export const selectNames = sql<
  { clubId: string; ids: string[]; accountIds: string[] },
  { id: string; name: string }
>(`
  SELECT id, name FROM players WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT id, name FROM seasons WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT id, name FROM tournaments WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT id, rules->>'name' FROM rule_variations WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT c.id, c.name FROM clubs, jsonb_to_recordset(categories) AS c (id uuid, name text)
    WHERE clubs.id = $clubId
  UNION ALL SELECT s.id, coalesce(p.name, s.guest_name)
    FROM sign_ups s JOIN tournaments t ON t.id = s.tournament_id LEFT JOIN players p ON p.id = s.player_id
    WHERE s.id = ANY($ids) AND t.club_id = $clubId
  UNION ALL SELECT id, name FROM accounts WHERE id = ANY($accountIds)`);
