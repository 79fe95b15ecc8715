import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';

/**
 * An average or a total over different rule sets means nothing, so the write that would make one
 * is refused. Rules are compared by how they score, which catches a variation edited in mid-season.
 */
export async function keepOneRuleSet(db: Db, seasonIds: string[], advice: string): Promise<void> {
  const [mixed] = await db.query<{ name: string; ruleSets: string }[]>(
    `SELECT s.name, string_agg(DISTINCT t.rules->>'name', ', ') AS "ruleSets"
     FROM seasons s JOIN tournaments t ON t.season_id = s.id
     WHERE s.id = ANY($1) AND s.shield->>'method' <> 'placings' AND t.counts_for_shield
     GROUP BY s.id HAVING count(DISTINCT t.scoring) > 1`,
    [seasonIds],
  );
  if (!mixed) return;
  const harm = `The Shield of ${mixed.name} would add up games under different rules`;
  throw Problem.conflict('mixed-rule-sets', `${harm} (${mixed.ruleSets}). ${advice}`);
}
