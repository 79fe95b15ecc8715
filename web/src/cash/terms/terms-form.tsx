import { attempt, sortBy } from 'es-toolkit';
import { useMemo, useState, type ReactElement } from 'react';
import type { CashTerms } from '../../../../src/domain/cash/terms';
import type { AwardDto, CashTermsDto, CurrencyDto, NewCashTermsDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Field, Select, type Option } from '../../ui/forms/fields';
import { Form } from '../../ui/forms/form';
import { AmountField } from '../amounts/amount-field';
import { PrizeFields } from './prize-fields';
import { draftOf, LABELS, newDraft, termsFrom, type TermsDraft } from './terms-draft';
import { WorkedExample } from './worked-example';
import '../cash.css';

/** Where most clubs are. Elsewhere the secretary chooses. */
const CURRENCY_OF_ZONE: Record<string, string> = {
  'Asia/Bangkok': 'THB',
  'Asia/Hong_Kong': 'HKD',
  'Asia/Jakarta': 'IDR',
  'Asia/Kuala_Lumpur': 'MYR',
  'Asia/Manila': 'PHP',
  'Asia/Singapore': 'SGD',
  'Asia/Tokyo': 'JPY',
  'Europe/Copenhagen': 'DKK',
  'Europe/London': 'GBP',
};

interface TermsFormProps {
  terms: CashTermsDto | null;
  currencies: CurrencyDto[];
  /** The prize list that the money is put on. */
  listed: AwardDto[];
  submit: string;
  save: (terms: NewCashTermsDto) => Promise<unknown>;
  onDone?: () => void;
}

export function TermsForm({
  terms,
  currencies,
  listed,
  submit,
  save,
  onDone,
}: TermsFormProps): ReactElement {
  const { timeZone } = useClub();
  const [draft, setDraft] = useState(() =>
    terms ? draftOf(terms) : newDraft(CURRENCY_OF_ZONE[timeZone] ?? ''),
  );
  const change = (part: Partial<TermsDraft>): void => setDraft((last) => ({ ...last, ...part }));
  const options = useMemo(() => currencyOptions(currencies), [currencies]);
  // Stored amounts keep the decimals that they were stored with.
  const money = [terms, ...currencies].find((each) => each?.currency === draft.currency);

  function send(): Promise<unknown> {
    const { digits: _, ...asked } = termsFrom(draft, money!);
    return save(asked);
  }
  function fieldsIn(money: CurrencyDto): ReactElement {
    const amountField = (field: keyof typeof LABELS, blank?: string): ReactElement => (
      <AmountField
        {...{ money, blank }}
        label={LABELS[field]}
        typed={draft[field]}
        onTyped={(typed) => change({ [field]: typed })}
      />
    );
    const [fault, read] = attempt<CashTerms, Error>(() => termsFrom(draft, money));
    return (
      <div className="beside">
        <div>
          <div className="cash-fields">
            {amountField('memberFee')}
            {amountField('guestFee', 'The same')}
          </div>
          <h3>Prizes</h3>
          <p className="muted">
            Amounts come out of the pot first, and shares are of the rest. A tie splits a prize. The
            club keeps what is left. A prize with money on it is always on the prize list, which
            says who wins it.
          </p>
          <PrizeFields
            prizes={draft.prizes}
            listed={listed}
            money={money}
            onChange={(prizes) => change({ prizes })}
          />
          {amountField('roundTo', 'No rounding')}
          <details>
            <summary>The club&apos;s part, and rollovers</summary>
            {amountField('keptPerFee', 'Nothing')}
            <Field
              label={LABELS.potPercent}
              inputMode="numeric"
              value={draft.potPercent}
              onChange={({ currentTarget }) => change({ potPercent: currentTarget.value })}
            />
            <Select
              label="A rollover whose prize is not in this list"
              options={[
                ['wait', 'Waits for a night that has it'],
                ['club', 'Goes to the club'],
              ]}
              value={draft.otherRollovers}
              onChange={({ currentTarget }) =>
                change({ otherRollovers: currentTarget.value as TermsDraft['otherRollovers'] })
              }
            />
          </details>
        </div>
        {draft.memberFee !== '' && <WorkedExample terms={read ?? fault} />}
      </div>
    );
  }
  return (
    <Form submit={submit} onSubmit={send} onDone={onDone}>
      <Select
        label="Currency"
        required
        options={options}
        value={draft.currency}
        onChange={({ currentTarget }) => change({ currency: currentTarget.value })}
      />
      {money && fieldsIn(money)}
    </Form>
  );
}

function currencyOptions(currencies: CurrencyDto[]): Option[] {
  const names = new Intl.DisplayNames('en-GB', { type: 'currency' });
  const options = currencies.map(({ currency }): Option => {
    return [currency, `${names.of(currency)} (${currency})`];
  });
  return [['', 'Choose…'], ...sortBy(options, [([, label]) => label])];
}
