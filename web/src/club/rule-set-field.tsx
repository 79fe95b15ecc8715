import { useState, type ReactNode } from 'react';
import { STANDARD_RULE_SETS } from '../../../src/domain/rules/standard-rule-sets';
import { useList } from '../api/reading';
import { Select } from '../ui/forms/fields';
import { Loaded } from '../ui/states';
import { useClub } from './club-frame';
import { JackpotCheck } from './jackpot-check';

interface RuleSetFieldProps {
  /** The one that is chosen at first. */
  value?: string;
  onChange?: (ruleSet: string) => void;
  /** For use outside a form: whether Jackpot's figures are typed over, and not yet used. */
  onUnsettled?: (isUnsettled: boolean) => void;
}

export function RuleSetField({
  value = 'stc',
  onChange,
  onUnsettled,
}: RuleSetFieldProps): ReactNode {
  const { slug } = useClub();
  const [chosen, setChosen] = useState<string>();
  const ruleSet = chosen ?? value;

  function choose(id: string): void {
    setChosen(id);
    onChange?.(id);
  }

  return (
    <Loaded from={useList('/clubs/{slug}/rule-sets', { slug })}>
      {(variations) => {
        const all = [...Object.values(STANDARD_RULE_SETS), ...variations];
        const options = all.map(
          ({ id, name, boxesPerRow }) =>
            [id, `${name} (${boxesPerRow === 1 ? 'one box' : 'four boxes'} a row)`] as const,
        );
        return (
          <>
            <Select
              label="Rules"
              name="ruleSet"
              value={ruleSet}
              options={options}
              onChange={({ currentTarget }) => choose(currentTarget.value)}
            />
            {ruleSet === 'jackpot' && (
              <JackpotCheck variations={variations} onPick={choose} onUnsettled={onUnsettled} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
