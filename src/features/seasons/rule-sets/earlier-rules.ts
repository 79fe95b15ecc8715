import { randomUUID } from 'node:crypto';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { scoreAlike } from '../../../domain/rules/score-alike';
import { STANDARD_RULE_SETS } from '../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../platform/database/database';
import { NAME_LENGTH } from '../../../platform/http/fields';
import { RuleVariation } from './rule-variation.entity';

/**
 * For each of these tournaments' rules, a rule set that can be chosen and scores just as they do.
 * Where their variation has been edited since, and no other does, they are saved as a new one.
 */
export async function keepChoosable(
  db: Db,
  clubId: string,
  copies: RuleSet[],
): Promise<{ choices: RuleSet[]; saved: RuleSet[] }> {
  const variations = await db.find(RuleVariation, { where: { clubId }, order: { id: 'ASC' } });
  const known = [...variations.map(({ rules }) => rules), ...Object.values(STANDARD_RULE_SETS)];
  const made: RuleVariation[] = [];

  const choices = copies.map((copy) => {
    const alike = known.filter((rules) => scoreAlike(rules, copy));
    const choice = alike.find(({ id }) => id === copy.id) ?? alike[0];
    if (choice) return choice;
    const rules = { ...copy, id: randomUUID(), name: freeName(copy.name, known) };
    const basedOn = variations.find(({ id }) => id === copy.id)?.basedOn ?? copy.id;
    made.push({ id: rules.id, clubId, basedOn, rules });
    known.push(rules);
    return rules;
  });
  if (made.length > 0) await db.insert(RuleVariation, made);
  return { choices, saved: made.map(({ rules }) => rules) };
}

function freeName(name: string, known: RuleSet[]): string {
  for (let count = 1; ; count++) {
    const ending = count === 1 ? ' (before rescoring)' : ` (before rescoring ${count})`;
    const free = name.slice(0, NAME_LENGTH - ending.length).toWellFormed() + ending;
    if (!known.some((rules) => rules.name === free)) return free;
  }
}
