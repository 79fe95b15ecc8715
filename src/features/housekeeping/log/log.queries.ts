import { sql } from '../../../platform/database/sql';

export const selectNames = sql<
  { clubId: string; ids: string[]; accountIds: string[] },
  { id: string; name: string }
>(`
  SELECT id, name FROM players WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT id, name FROM seasons WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT id, name FROM tournaments WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT id, rules->>'name' FROM rule_variations WHERE id = ANY($ids) AND club_id = $clubId
  UNION ALL SELECT id, name FROM accounts WHERE id = ANY($accountIds)`);
