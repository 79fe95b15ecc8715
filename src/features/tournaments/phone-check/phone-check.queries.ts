import { sql } from '../../../platform/database/sql';
import type { OutdatedCodesDto } from './phone-check.dto';

/** A link of release 0.1.0 has no address, and is left out. */
export const selectOutdatedCodes = sql<{ clubId: string; address: string }, OutdatedCodesDto>(`
  SELECT t.id AS "tournamentId", t.name, t.date::text, json_agg(table_number ORDER BY table_number) AS tables
  FROM (
    SELECT tournament_id, table_number FROM credentials
    WHERE club_id = $clubId AND kind = 'table' AND NOT read_only AND expires_at > now()
    GROUP BY 1, 2 HAVING bool_and(address <> $address)
  ) AS outdated JOIN tournaments t ON t.id = tournament_id AND NOT t.cancelled
  GROUP BY t.id ORDER BY t.date, t.id`);
