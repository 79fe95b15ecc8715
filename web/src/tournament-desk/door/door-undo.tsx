import { useState, type ReactElement } from 'react';
import { amountInWords } from '../../cash/amounts/amount-words';
import { feeTaps, sendFee } from '../../cash/fees/fee-taps';
import { amountOf, type Fees } from '../../cash/fees/use-fees';
import { Dialog } from '../../ui/dialog';
import type { Person } from './people';
import { doorTaps } from './taps';
import type { CheckIns } from './use-check-ins';

interface DoorUndoProps {
  person: Person;
  checkIns: CheckIns;
  fees: Fees;
}

/** Takes back a check-in, sent or not. One tap may have recorded a fee with it, so that is never left unasked. */
export function DoorUndo({ person, checkIns, fees }: DoorUndoProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const { name, playerId, isHere } = person;
  const tap = checkIns.tapOn(person);
  const payer = playerId === null ? null : fees.payerOf(playerId);
  // An unsent fee goes with an unsent check-in, and needs no question.
  const amount = payer && (tap ? payer.paid : amountOf(payer));
  // Another helper has taken the tick back meanwhile.
  if (isAsking && amount === null) setAsking(false);

  function takeBack(withFee: boolean): void {
    setAsking(false);
    const isFeeDropped = withFee || (tap !== undefined && payer?.paid === null);
    if (payer?.tap && isFeeDropped) feeTaps.forget(payer.tap);
    if (!tap) return checkIns.undo(person, withFee);
    doorTaps.forget(tap);
    if (withFee) sendFee({ tournamentId: tap.tournamentId, key: playerId!, wish: null });
  }
  function begin(): void {
    if (tap?.wish.kind === 'undo') doorTaps.forget(tap);
    else if (amount === null) takeBack(false);
    else setAsking(true);
  }
  return (
    <>
      <span className="door-undo">
        {tap?.failure && (
          <button type="button" aria-label={`Cancel the tap on ${name}`} onClick={begin}>
            Cancel
          </button>
        )}
        {!tap && isHere && (
          <button type="button" aria-label={`Undo the check-in of ${name}`} onClick={begin}>
            Undo
          </button>
        )}
      </span>
      {isAsking && amount !== null && fees.sheet && (
        <Dialog title={`Undo ${name}'s fee too?`} onClose={() => setAsking(false)}>
          <p>
            {name} is marked as{' '}
            {amount === 0 ? 'let off' : `having paid ${amountInWords(amount, fees.sheet.terms)}`}.
          </p>
          <div className="stack door-answers">
            <button type="button" onClick={() => takeBack(true)}>
              Undo both
              <small>They did not pay, or have it back</small>
            </button>
            <button type="button" onClick={() => takeBack(false)}>
              Undo only the check-in
              <small>The fee stays as it is</small>
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
