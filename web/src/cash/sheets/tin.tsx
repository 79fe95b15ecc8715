import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { CashSheetDto, CurrencyDto } from '../../api/schema';
import { Opener } from '../../ui/dialog';
import { Action, Form } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { AmountField, amountIn } from '../amounts/amount-field';
import { amountAsTyped, amountInWords } from '../amounts/amount-words';
import { Statement } from '../amounts/statement';
import { CASH } from '../fees/fee-taps';

const COUNT = `${CASH}/count` as const;
const MOST_IN_A_TIN = 1_000_000_000_000;
const COUNTED = 'In the tin now';
const FLOAT = 'Put in it other than fees';

export function Tin({ sheet }: { sheet: CashSheetDto }): ReactElement {
  const { tournamentId, terms, tin, totals, owed } = sheet;
  const { count, expected } = tin;
  return (
    <Section title="The tin">
      <Statement
        label="The tin"
        money={terms}
        lines={[
          Boolean(count?.float) && { what: FLOAT, amount: count!.float },
          { what: 'Fees taken', amount: totals.takings },
          { what: 'Prizes handed over', amount: -owed.handedOver },
          { what: 'Should be there', amount: expected, isTotal: true },
        ]}
      />
      {expected < 0 && (
        <p className="notice">
          {amountInWords(-expected, terms)} more has been handed over than the tin is known to have
          held. If that came from a rollover or from the club, give it as &ldquo;{FLOAT}&rdquo; when
          you count.
        </p>
      )}
      {count?.outdated && (
        <p className="notice" role="status">
          <strong>The count is out of date</strong>: money has been recorded since. It was{' '}
          {amountInWords(count.counted, terms)}, which was{' '}
          {differenceInWords(count.difference, terms)} then.
        </p>
      )}
      {count && !count.outdated && (
        <p className={count.difference === 0 ? 'notice good' : 'notice error'} role="status">
          Counted {amountInWords(count.counted, terms)}:{' '}
          <strong>{differenceInWords(count.difference, terms)}</strong>.
        </p>
      )}
      <div className="actions">
        <Opener label={count ? 'Count it again' : 'Count the tin'}>
          {(close) => <CountForm sheet={sheet} onDone={close} />}
        </Opener>
        {count && (
          <Action look="quiet" onClick={() => api.delete(COUNT, { tournamentId })}>
            Take the count back
          </Action>
        )}
      </div>
    </Section>
  );
}

export function differenceInWords(difference: number, money: CurrencyDto): string {
  if (difference === 0) return 'just right';
  return `${amountInWords(Math.abs(difference), money)} ${difference < 0 ? 'short' : 'over'}`;
}

function CountForm({ sheet, onDone }: { sheet: CashSheetDto; onDone: () => void }): ReactElement {
  const { tournamentId, terms: money, tin } = sheet;
  const [counted, setCounted] = useState('');
  const [float, setFloat] = useState(tin.count?.float ? amountAsTyped(tin.count.float, money) : '');
  function save(): Promise<unknown> {
    const count = {
      counted: amountIn(COUNTED, counted, money, MOST_IN_A_TIN),
      float: amountIn(FLOAT, float.trim() || '0', money, MOST_IN_A_TIN),
    };
    return api.put(COUNT, { tournamentId }, count);
  }
  const shared = { money, most: MOST_IN_A_TIN };
  return (
    <Form submit="Save the count" onSubmit={save} onDone={onDone}>
      <AmountField {...shared} label={COUNTED} typed={counted} onTyped={setCounted} />
      <AmountField {...shared} label={FLOAT} typed={float} onTyped={setFloat} blank="Nothing" />
      <p className="muted">
        Such as change, a rollover from an earlier night, or the club&apos;s top-up.
      </p>
    </Form>
  );
}
