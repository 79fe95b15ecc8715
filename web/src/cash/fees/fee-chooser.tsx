import { useState, type ReactElement } from 'react';
import type { CashSheetDto } from '../../api/schema';
import { Question } from '../../ui/dialog';
import { ErrorNotice } from '../../ui/states';
import { AmountField } from '../amounts/amount-field';
import { amountInWords } from '../amounts/amount-words';
import { readAmount } from '../amounts/read-amount';
import { feeTaps, sendFee, type FeeWish } from './fee-taps';
import type { Payer } from './use-fees';

interface FeeChooserProps {
  payer: Payer;
  sheet: CashSheetDto;
  onDone: () => void;
}

/** It waits for no answer: the tick shows how its choice fares. */
export function FeeChooser({ payer, sheet, onDone }: FeeChooserProps): ReactElement {
  const { playerId, name, fee, paid, tap } = payer;
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string | null>(null);
  const [doubted, setDoubted] = useState<number | null>(null);
  const inWords = (amount: number): string => amountInWords(amount, sheet.terms);
  // Two requests on their way at once could arrive in either order.
  const isWaiting = tap?.isSending ?? false;

  function choose(wish: FeeWish): void {
    sendFee({ tournamentId: sheet.tournamentId, key: playerId, wish });
    onDone();
  }
  function saveTyped(): void {
    const { amount, fault = null } = readAmount(typed, sheet.terms);
    setFault(fault);
    if (amount === undefined) return;
    if (isFarFromFee(amount, fee)) setDoubted(amount);
    else choose(amount);
  }
  return (
    <>
      {tap?.failure && (
        <ErrorNotice error={new Error(tap.failure)}>
          <button
            type="button"
            onClick={() => {
              feeTaps.forget(tap);
              onDone();
            }}
          >
            Do not send it
          </button>
        </ErrorNotice>
      )}
      <fieldset disabled={isWaiting}>
        <div className="actions">
          {paid !== null && paid !== fee && (
            <button type="button" onClick={() => choose(fee)}>
              Paid the fee, {inWords(fee)}
            </button>
          )}
          <button type="button" onClick={() => choose(0)}>
            Let them off
          </button>
          <button type="button" className="danger" onClick={() => choose(null)}>
            Not paid, or given back
          </button>
        </div>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            saveTyped();
          }}
        >
          <AmountField
            label="Another amount: all that they have paid"
            money={sheet.terms}
            typed={typed}
            onTyped={setTyped}
          />
          {fault && <ErrorNotice error={new Error(fault)} />}
          <button className="primary">Save the amount</button>
        </form>
      </fieldset>
      {doubted !== null && (
        <Question
          title={`Has ${name} paid ${inWords(doubted)}?`}
          yes={`Yes, ${inWords(doubted)}`}
          no="Go back"
          onYes={() => choose(doubted)}
          onNo={() => setDoubted(null)}
        >
          <p>Their fee is {inWords(fee)}. Count only what stays in the tin, after any change.</p>
        </Question>
      )}
    </>
  );
}

/** Such as with a nought too many or too few. 0 lets them off. */
function isFarFromFee(amount: number, fee: number): boolean {
  return amount > 0 && (amount >= fee * 2 || amount <= fee / 2);
}
