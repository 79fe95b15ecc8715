import { STANDARD_RULE_SETS } from '../../../../src/domain/rules/standard-rule-sets';
import { useList } from '../../api/reading';
import { useClub } from '../../club/club-frame';

export function useRulesName(): (ruleSet: string) => string {
  const { slug } = useClub();
  const { data: variations = [] } = useList('/clubs/{slug}/rule-sets', { slug });
  const all = [...Object.values(STANDARD_RULE_SETS), ...variations];
  return (ruleSet) => all.find(({ id }) => id === ruleSet)?.name ?? 'other rules';
}
