import { Column } from 'typeorm';
import { withDefaults, type RuleSet } from '../../../domain/rules/rule-set';

/** A column that holds a rule set. What is read from it has every option. */
export function RulesColumn(): PropertyDecorator {
  return Column('jsonb', { transformer: { from: withDefaults, to: (rules: RuleSet) => rules } });
}
