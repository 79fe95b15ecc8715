import { uniq, uniqBy } from 'es-toolkit';
import { withDefaults } from '../../../domain/rules/rule-set';
import { scoringKey } from '../../../domain/rules/score-alike';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { selectShieldRules } from '../tournaments.queries';

/**
 * An average or a total over different rule sets means nothing, so the write that would make one
 * is refused. Rules are compared by how they score, which catches a variation edited in mid-season.
 */
export async function keepOneRuleSet(db: Db, seasonIds: string[], advice: string): Promise<void> {
  const seasons = await selectShieldRules(db, { seasonIds });
  const mixed = seasons.find(
    ({ ruleSets }) => uniqBy(ruleSets.map(withDefaults), scoringKey).length > 1,
  );
  if (!mixed) return;

  const names = uniq(mixed.ruleSets.map(({ name }) => name))
    .sort()
    .join(', ');
  const harm = `The Shield of ${mixed.name} would add up games under different rules`;
  throw Problem.conflict('mixed-rule-sets', `${harm} (${names}). ${advice}`);
}
