import type { ReactElement } from 'react';
import { api } from '../../api/client';
import type { CashSheetDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Action, FormOpener } from '../../ui/forms/form';
import { amountInWords } from '../amounts/amount-words';
import { CASH } from '../fees/fee-taps';

const POT = `${CASH}/pot` as const;

/** What became of the fees that changed after prizes were handed over. */
export function LateFees({ sheet }: { sheet: CashSheetDto }): ReactElement | null {
  const { mayRun } = useClub();
  const { tournamentId, terms, feesSincePot, potReworked } = sheet;
  if (feesSincePot === 0 && !potReworked) return null;
  const amount = amountInWords(Math.abs(feesSincePot), terms);
  const change =
    feesSincePot > 0
      ? `${amount} more in fees has come in. It goes to the club`
      : `${amount} in fees has been taken back. It comes from the club`;
  return (
    <div className="notice">
      {potReworked && <p>The pot was worked out again after prizes were handed over.</p>}
      {feesSincePot !== 0 && (
        <p>Since prizes were handed over, {change}, and the pot stays as it was.</p>
      )}
      {mayRun && (
        <div className="actions">
          {feesSincePot !== 0 && (
            <FormOpener
              label="Work the pot out again"
              onSubmit={() => api.put(POT, { tournamentId })}
            >
              <p>
                The prizes will follow the fees as they are now, so winners may have to{' '}
                {feesSincePot > 0 ? 'be handed more' : 'give some back'}.
              </p>
            </FormOpener>
          )}
          {potReworked && (
            <Action onClick={() => api.delete(POT, { tournamentId })}>Put the pot back</Action>
          )}
        </div>
      )}
    </div>
  );
}
