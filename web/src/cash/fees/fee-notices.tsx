import { sumBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { retryFailedReads } from '../../api/reading';
import type { CashPlayerDto, CashSheetDto } from '../../api/schema';
import { listOf } from '../../ui/words';
import { amountInWords } from '../amounts/amount-words';
import type { Fees } from './use-fees';
import '../cash.css';

/** Until its first money a sheet counts no debts, but the door must know whom to ask. */
export function unpaidOf({ players, started }: CashSheetDto): CashPlayerDto[] {
  return players.filter(({ owes, entered, paid, fee }) =>
    started ? owes > 0 : entered && paid === null && fee > 0,
  );
}

interface FeesLineProps {
  fees: Fees;
  /** The names of those who have paid and are not checked in. */
  absent: string[];
}

/** One line, whose height changes only when it is opened, so that no row moves under a finger. */
export function FeesLine({ fees, absent }: FeesLineProps): ReactElement | null {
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
        {absent.length > 0 && (
          <strong className="absent">Paid, not here: {listOf(absent)} · </strong>
        )}
        <strong>{amountInWords(taken, sheet.terms)}</strong> taken · {unpaid.length} not paid
      </summary>
      {absent.length > 0 && (
        <p>
          The {amountInWords(taken, sheet.terms)} includes what was paid by {listOf(absent)}, not
          checked in. Check them in, or take the tick back.
        </p>
      )}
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
