import { uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { isId } from '../../../platform/http/fields';

/** The present name of each thing that these details mention by its id. */
export async function loadMentioned(
  db: Db,
  clubId: string,
  details: unknown[],
): Promise<Map<string, string>> {
  const ids = uniq(JSON.stringify(details).split('"').filter(isId));
  const named = await db.query<{ id: string; name: string }[]>(
    `SELECT id, name FROM players WHERE id = ANY($2) AND club_id = $1
     UNION ALL SELECT id, name FROM seasons WHERE id = ANY($2) AND club_id = $1
     UNION ALL SELECT id, name FROM tournaments WHERE id = ANY($2) AND club_id = $1
     UNION ALL SELECT id, rules->>'name' FROM rule_variations WHERE id = ANY($2) AND club_id = $1
     UNION ALL SELECT id, name FROM accounts WHERE id = ANY($3)`,
    // A typed reason can hold any id, and an account belongs to no one club.
    [clubId, ids, details.flatMap(linkedAccounts)],
  );
  return new Map(named.map(({ id, name }) => [id, name]));
}

function linkedAccounts(details: unknown): string[] {
  const { accountId } = (details ?? {}) as { accountId?: object };
  return Object.values(accountId ?? {}).filter(isId);
}
