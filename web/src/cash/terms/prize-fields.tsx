import { range, uniqBy } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import type { Currency } from '../../../../src/domain/cash/money';
import {
  awardKey,
  awardName,
  LAST_PLACE,
  STANDARD_LIST,
  type Award,
} from '../../../../src/domain/ranking/prize-list';
import { Check, Field, Select, type Option } from '../../ui/forms/fields';
import { AmountField } from '../amounts/amount-field';
import type { PrizeDraft } from './terms-draft';

const PLACES = range(1, LAST_PLACE + 1).map((place): Award => ({ kind: 'place', place }));
const NEW_SPOT: Award = { kind: 'spot', name: '' };
const OTHERS: Award[] = [...STANDARD_LIST.prizes, { kind: 'team-place', place: 2 }, NEW_SPOT];
const USUAL_SHARES = ['50', '30', '20'];

interface PrizeFieldsProps {
  prizes: PrizeDraft[];
  /** The prize list. Money on any other prize adds that to it. */
  listed: Award[];
  money: Currency;
  onChange: (prizes: PrizeDraft[]) => void;
}

export function PrizeFields({ prizes, listed, money, onChange }: PrizeFieldsProps): ReactElement {
  const awards = uniqBy([...listed, ...PLACES.slice(0, 3), ...OTHERS, ...PLACES], awardKey);
  function add(): void {
    const taken = prizes.map(({ award }) => awardKey(award));
    const award = awards.find((each) => each.name === '' || !taken.includes(awardKey(each)))!;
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
            {...{ prize, awards, listed, money }}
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
  awards: Award[];
  listed: Award[];
  money: Currency;
  onChange: (change: Partial<PrizeDraft>) => void;
}

function OnePrize({ prize, awards, listed, money, onChange }: OnePrizeProps): ReactElement {
  // A name that is half typed can be that of a listed prize.
  const [isTyping, setTyping] = useState(false);
  const { award, worth, isShare, rollsOver } = prize;
  const isListed = (each: Award): boolean => listed.some((it) => awardKey(it) === awardKey(each));
  const isNewSpot = award.kind === 'spot' && (isTyping || !isListed(award));
  const choices = uniqBy(isNewSpot ? awards : [...awards, award], awardKey);
  const options = choices.map((each): Option => [
    awardKey(each),
    awardName(each) || 'A new spot prize',
    isListed(each) ? '' : 'Add to the prize list',
  ]);
  function choose(key: string): void {
    setTyping(false);
    onChange({ award: choices.find((each) => awardKey(each) === key) });
  }
  return (
    <>
      <div className="cash-fields">
        <Select
          label="For"
          options={options}
          value={awardKey(isNewSpot ? NEW_SPOT : award)}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        />
        {isNewSpot && (
          <Field
            label="Its name"
            required
            maxLength={100}
            value={award.name}
            onChange={({ currentTarget }) => {
              setTyping(true);
              onChange({ award: { ...award, name: currentTarget.value } });
            }}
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
