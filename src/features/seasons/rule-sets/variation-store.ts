import type { RuleSet } from '../../../domain/rules/rule-set';
import { standardRuleSet } from '../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../platform/database/database';
import { isId } from '../../../platform/http/fields';
import { Problem } from '../../../platform/http/problem';
import type { NameChange } from '../../clubs/club-store';
import { RuleVariation } from './rule-variation.entity';

/** The rule set that a request's `ruleSet` names: a standard one, or the club's own. */
export async function chosenRuleSet(db: Db, clubId: string, id: string): Promise<RuleSet> {
  const variation = isId(id) ? await db.findOneBy(RuleVariation, { id, clubId }) : null;
  const rules = variation?.rules ?? standardRuleSet(id);
  if (rules) return rules;
  const detail =
    "There are no such rules. Choose stc, simple, ibf, jackpot, or one of the club's variations.";
  throw Problem.invalidField('ruleSet', detail);
}

export async function renameVariations(
  db: Db,
  { clubId, name, newName }: NameChange,
): Promise<void> {
  for (const { id, rules } of await db.findBy(RuleVariation, { clubId })) {
    if (rules.name === name)
      await db.update(RuleVariation, id, { rules: { ...rules, name: newName } });
  }
}
