import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import type { CashSheetDto } from '../../api/schema';
import { useSingleTaps } from '../../scorer/use-single-taps';
import { Dialog } from '../../ui/dialog';
import { amountInWords, shortFigureOf } from '../amounts/amount-words';
import { FeeChooser } from './fee-chooser';
import { sendFee } from './fee-taps';
import type { Fees, Payer } from './use-fees';
import '../cash.css';

/** Longer than a double tap, or than a second try by somebody who doubts the first. */
const SETTLING_MS = 700;

interface PaidTickProps {
  fees: Fees;
  /** Null for a guest who is not on the roster yet, whose place is only kept free. */
  playerId: string | null;
  onPaid?: () => void;
}

/** A tap only ever ticks. Once there is a tick it opens the other choices, so no tap takes one back. */
export function PaidTick({ fees, playerId, onPaid }: PaidTickProps): ReactElement | null {
  const [isChoosing, setChoosing] = useState(false);
  const tickedAt = useRef(-Infinity);
  const keepSingle = useSingleTaps();
  const { sheet, mayChange } = fees;
  if (!sheet) return null;
  if (playerId === null) return <span className="paid-tick" />;

  const payer = fees.payerOf(playerId);
  const { tournamentId } = sheet;
  const { state, figure, words } = lookOf(payer, sheet);
  const tick = ({ timeStamp }: MouseEvent): void => {
    if (timeStamp - tickedAt.current < SETTLING_MS) return;
    if (state !== 'unpaid') return setChoosing(true);
    tickedAt.current = timeStamp;
    sendFee({ tournamentId, key: playerId, wish: 'fee' });
    onPaid?.();
  };
  return (
    <div className="paid-tick" onClickCapture={keepSingle}>
      <button
        type="button"
        className={state}
        aria-label={`${payer.name} ${words}`}
        disabled={!mayChange}
        onClick={tick}
      >
        <span className={figure.length > 6 ? 'long' : undefined}>{figure}</span>
      </button>
      {isChoosing && (
        <Dialog title={`${payer.name}'s fee`} onClose={() => setChoosing(false)}>
          <p role="status">
            {payer.name} {words}.
          </p>
          <FeeChooser {...{ payer, sheet }} onDone={() => setChoosing(false)} />
        </Dialog>
      )}
    </div>
  );
}

interface Look {
  state: 'unpaid' | 'paid' | 'sending' | 'failed';
  figure: string;
  words: string;
}

function lookOf({ fee, paid, tap }: Payer, { terms }: CashSheetDto): Look {
  const wished = tap?.wish === 'fee' ? fee : tap?.wish;
  const amount = wished === undefined ? paid : wished;
  const isLetOff = amount === 0 && fee > 0;
  const figure = isLetOff ? 'Let off' : shortFigureOf(amount ?? fee, terms);
  const inWords = amountInWords(amount ?? fee, terms);
  const settled = isLetOff ? 'is let off' : `has paid ${inWords}`;
  const words = amount === null ? `has ${inWords} to pay` : settled;
  if (tap?.failure) return { state: 'failed', figure, words: `${words}, which is not saved yet` };
  if (tap) return { state: 'sending', figure, words: `${words}, which is being sent` };
  return { state: amount === null ? 'unpaid' : 'paid', figure, words };
}
