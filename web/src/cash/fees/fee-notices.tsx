import { sumBy, uniq } from 'es-toolkit';
import type { ReactElement } from 'react';
import { retryFailedReads } from '../../api/reading';
import type { CashPlayerDto, CashSheetDto } from '../../api/schema';
import { firstFew } from '../../taps/first-few';
import { LeaveWarning } from '../../ui/forms/leave-warning';
import { listOf } from '../../ui/words';
import { amountInWords } from '../amounts/amount-words';
import { sendFee } from './fee-taps';
import type { Fees } from './use-fees';
import '../../taps/failed-taps.css';
import '../cash.css';

/** Until its first money a sheet counts no debts, but the door must know whom to ask. */
export function unpaidOf({ players, started }: CashSheetDto): CashPlayerDto[] {
  return players.filter(({ owes, entered, paid, fee }) =>
    started ? owes > 0 : entered && paid === null && fee > 0,
  );
}

/** One line, whose height changes only when it is opened, so that no row moves under a finger. */
export function FeesLine({ fees }: { fees: Fees }): ReactElement | null {
  const { sheet, reading, payerOf } = fees;
  if (reading.error && !reading.data) {
    return (
      <p className="notice error" role="alert">
        Who has paid could not be read. <button onClick={retryFailedReads}>Try again</button>
      </p>
    );
  }
  if (!sheet) return null;
  const unpaid = unpaidOf(sheet);
  const taken = sumBy(sheet.players, ({ paid }) => paid ?? 0);
  return (
    <details className="fees-line">
      <summary>
        <strong>{amountInWords(taken, sheet.terms)}</strong> taken · {unpaid.length} not paid
      </summary>
      {unpaid.length > 0 && (
        <p>Not paid: {listOf(unpaid.map(({ playerId }) => payerOf(playerId).name))}.</p>
      )}
      <p className="muted">
        Tap an amount when it is paid. Tap it again for another amount, to let them off, or to take
        it back.
      </p>
    </details>
  );
}

/** For the foot of the screen, since the row itself may have been scrolled or searched away. */
export function UnsavedFees({ fees }: { fees: Fees }): ReactElement | null {
  const failed = fees.taps.filter(({ failure }) => failure !== null);
  if (failed.length === 0) return null;
  return (
    <div className="notice error failed-taps">
      <p role="alert">
        <strong>Fee not saved: {firstFew(failed.map(({ key }) => fees.payerOf(key).name))}.</strong>{' '}
        {uniq(failed.map(({ failure }) => failure)).join(' ')}
      </p>
      <button type="button" onClick={() => failed.forEach(sendFee)}>
        Send again
      </button>
      <LeaveWarning
        title="Leave with fees not saved?"
        cost="Some paid ticks have not reached the server. They wait here until you come back."
      />
    </div>
  );
}
