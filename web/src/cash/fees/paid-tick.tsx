import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { useSingleTaps } from '../../ui/use-single-taps';
import { Dialog } from '../../ui/dialog';
import { FeeChooser } from './fee-chooser';
import { sendFee } from './fee-taps';
import { lookOf, TickButton } from './tick-button';
import type { Fees } from './use-fees';

/** Longer than a double tap, or than a second try by somebody who doubts the first. */
const SETTLING_MS = 700;

interface PaidTickProps {
  fees: Fees;
  /** Null only keeps the place free. */
  playerId: string | null;
  onPaid?: () => void;
}

/** A tap only ever ticks. Once there is a tick it opens the other choices, so no tap takes one back. */
export function PaidTick({ fees, playerId, onPaid }: PaidTickProps): ReactElement | null {
  const [isChoosing, setChoosing] = useState(false);
  const tickedAt = useRef(-Infinity);
  const keepSingle = useSingleTaps();
  const { sheet } = fees;
  if (!sheet) return null;
  if (playerId === null) return <span className="paid-tick" />;

  const payer = fees.payerOf(playerId);
  const { tournamentId } = sheet;
  const look = lookOf(payer, sheet);
  const tick = ({ timeStamp }: MouseEvent): void => {
    if (timeStamp - tickedAt.current < SETTLING_MS) return;
    if (look.state !== 'unpaid') return setChoosing(true);
    tickedAt.current = timeStamp;
    sendFee({ tournamentId, key: playerId, wish: 'fee' });
    onPaid?.();
  };
  return (
    <div className="paid-tick" onClickCapture={keepSingle}>
      <TickButton name={payer.name} look={look} onClick={tick} />
      {isChoosing && (
        <Dialog title={`${payer.name}'s fee`} onClose={() => setChoosing(false)}>
          <p role="status">
            {payer.name} {look.words}.
          </p>
          <FeeChooser {...{ payer, sheet }} onDone={() => setChoosing(false)} />
        </Dialog>
      )}
    </div>
  );
}
