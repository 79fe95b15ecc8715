import { isPlainObject, omit } from 'es-toolkit';
import { checkRuleSet } from '../../../../../domain/rules/checks/check-rule-set';
import type { RuleSet } from '../../../../../domain/rules/rule-set';
import { STANDARD_RULE_SETS } from '../../../../../domain/rules/standard-rule-sets';
import { Problem } from '../../../../../platform/http/problem';
import { validated } from '../../../../../platform/http/validation.pipe';
import { NewVariationDto } from '../../../../seasons/rule-sets/rule-sets.dto';

/** The standard rules that are nearest. They give the boxes in a row, and what ranks. */
export function baseOf(rules: RuleSet): keyof typeof STANDARD_RULE_SETS {
  if (rules.measure === 'points') return rules.jackpots.length > 0 ? 'jackpot' : 'ibf';
  return rules.boxesPerRow === 1 ? 'stc' : 'simple';
}

/** The JSON that would make the variation through the API, but for its name. */
export function variationAsText(rules: RuleSet): string {
  const varied = omit(rules, ['id', 'name', 'measure', 'boxesPerRow']);
  return JSON.stringify({ basedOn: baseOf(rules), ...varied });
}

/** Null where the API would refuse it. */
export function variationIn(text: string, own: Pick<RuleSet, 'id' | 'name'>): RuleSet | null {
  try {
    const sent: unknown = JSON.parse(text);
    if (!isPlainObject(sent)) return null;
    const { basedOn, ...varied } = validated(NewVariationDto, { ...sent, name: own.name });
    const rules = { ...STANDARD_RULE_SETS[basedOn], ...varied, ...own };
    return checkRuleSet(rules).length === 0 ? rules : null;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof Problem) return null;
    throw error;
  }
}
