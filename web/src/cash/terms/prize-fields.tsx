import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { Currency } from '../../../../src/domain/cash/money';
import {
  awardKey,
  awardName,
  CASH_PRIZE_KINDS,
  LAST_PAID_PLACE,
  type Award,
} from '../../../../src/domain/cash/terms';
import { Check, Field, Select, type Option } from '../../ui/forms/fields';
import { AmountField } from '../amounts/amount-field';
import type { PrizeDraft } from './terms-draft';

const PLACES = range(1, LAST_PAID_PLACE + 1).map((place): Award => ({ kind: 'place', place }));
const OTHERS = CASH_PRIZE_KINDS.filter((kind) => kind !== 'place').map((kind): Award =>
  kind === 'spot' ? { kind, name: '' } : { kind },
);
const AWARDS = [...PLACES.slice(0, 3), ...OTHERS, ...PLACES.slice(3)];
const USUAL_SHARES = ['50', '30', '20'];

const choiceOf = (award: Award): string => (award.kind === 'spot' ? 'spot' : awardKey(award));
const OPTIONS = AWARDS.map((award): Option => [
  choiceOf(award),
  awardName(award) || 'A spot prize',
]);

interface PrizeFieldsProps {
  prizes: PrizeDraft[];
  money: Currency;
  onChange: (prizes: PrizeDraft[]) => void;
}

export function PrizeFields({ prizes, money, onChange }: PrizeFieldsProps): ReactElement {
  function add(): void {
    const taken = prizes.map(({ award }) => awardKey(award));
    const award = AWARDS.find((each) => each.kind === 'spot' || !taken.includes(awardKey(each)))!;
    const isShare = prizes.at(-1)?.isShare ?? true;
    onChange([...prizes, { award, worth: '', isShare, rollsOver: false }]);
  }
  const usual = USUAL_SHARES.map((worth, index) => {
    return { award: PLACES[index]!, worth, isShare: true, rollsOver: false };
  });
  return (
    <>
      {prizes.map((prize, index) => (
        <fieldset key={index} className="card cash-prize" aria-label={`Prize ${index + 1}`}>
          <OnePrize
            {...{ prize, money }}
            onChange={(change) =>
              onChange(prizes.map((each) => (each === prize ? { ...each, ...change } : each)))
            }
          />
          <button
            type="button"
            className="quiet"
            onClick={() => onChange(prizes.filter((each) => each !== prize))}
          >
            Remove
          </button>
        </fieldset>
      ))}
      <div className="actions">
        <button type="button" onClick={add}>
          Add a prize
        </button>
        {prizes.length === 0 && (
          <button type="button" onClick={() => onChange(usual)}>
            Give the first three 50, 30 and 20%
          </button>
        )}
      </div>
    </>
  );
}

interface OnePrizeProps {
  prize: PrizeDraft;
  money: Currency;
  onChange: (change: Partial<PrizeDraft>) => void;
}

function OnePrize({ prize, money, onChange }: OnePrizeProps): ReactElement {
  const { award, worth, isShare, rollsOver } = prize;
  return (
    <>
      <div className="cash-fields">
        <Select
          label="For"
          options={OPTIONS}
          value={choiceOf(award)}
          onChange={({ currentTarget }) =>
            onChange({ award: AWARDS.find((each) => choiceOf(each) === currentTarget.value) })
          }
        />
        {award.kind === 'spot' && (
          <Field
            label="Its name"
            required
            maxLength={100}
            hint="As you give it under Finish."
            value={award.name}
            onChange={({ currentTarget }) =>
              onChange({ award: { kind: 'spot', name: currentTarget.value } })
            }
          />
        )}
        <Select
          label="Paid as"
          options={[
            ['share', 'A share'],
            ['amount', 'An amount'],
          ]}
          value={isShare ? 'share' : 'amount'}
          onChange={({ currentTarget }) => onChange({ isShare: currentTarget.value === 'share' })}
        />
        {isShare ? (
          <Field
            label="Per cent"
            inputMode="numeric"
            required
            value={worth}
            onChange={({ currentTarget }) => onChange({ worth: currentTarget.value })}
          />
        ) : (
          <AmountField
            label="Amount"
            money={money}
            typed={worth}
            onTyped={(typed) => onChange({ worth: typed })}
          />
        )}
      </div>
      <Check
        label="Rolls over if nobody wins it"
        checked={rollsOver}
        onChange={() => onChange({ rollsOver: !rollsOver })}
      />
    </>
  );
}
