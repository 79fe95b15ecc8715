import { partition } from 'es-toolkit';
import { useRef, type ReactElement } from 'react';
import { paidOtherAmount } from '../../../../src/domain/cash/terms';
import type { CashPlayerDto, CashSheetDto } from '../../api/schema';
import { Section } from '../../ui/frame';
import { count } from '../../ui/words';
import { amountInWords } from '../amounts/amount-words';
import { unpaidOf } from '../fees/fee-notices';
import { PaidTick } from '../fees/paid-tick';
import type { Fees } from '../fees/use-fees';

export function FeeList({ fees, sheet }: { fees: Fees; sheet: CashSheetDto }): ReactElement {
  const unpaid = unpaidOf(sheet);
  const isStray = ({ entered, paid }: CashPlayerDto): boolean =>
    Boolean(paid) && (!entered || sheet.state === 'cancelled');
  // A row stays where it is after its tick, so that the next does not move under the finger.
  const firstIds = useRef(new Set<string>()).current;
  const unusual = sheet.players.filter((player) => isStray(player) || paidOtherAmount(player));
  for (const { playerId } of [...unpaid, ...unusual]) firstIds.add(playerId);
  const [first, others] = partition(sheet.players, ({ playerId }) => firstIds.has(playerId));

  const words = (amount: number): string => amountInWords(amount, sheet.terms);
  const list = (label: string, players: CashPlayerDto[]): ReactElement => (
    <ul className="plain cash-rows" aria-label={label}>
      {players.map((player) => (
        <li key={player.playerId} className={paidOtherAmount(player) ? 'other-amount' : undefined}>
          <div>
            <bdi>{fees.payerOf(player.playerId).name}</bdi>{' '}
            {player.guest && <span className="badge">guest</span>}
            {paidOtherAmount(player) && (
              <small>{`${player.paid ? `Paid ${words(player.paid)}` : 'Let off'}, the fee is ${words(player.fee)}`}</small>
            )}
            {isStray(player) && <small>Has paid, and is not playing</small>}
          </div>
          <PaidTick fees={fees} playerId={player.playerId} />
        </li>
      ))}
    </ul>
  );
  const owed = unpaid.reduce((sum, { fee }) => sum + fee, 0);
  return (
    <Section title="Fees">
      <p role="status">
        {unpaid.length > 0
          ? `${words(owed)} is still to come from ${count(unpaid.length, 'player')}. Tap an amount when it is paid.`
          : 'Nobody owes a fee.'}
      </p>
      {first.length > 0 && list('Fees to settle', first)}
      {others.length > 0 && (
        <details>
          <summary>
            {first.length > 0 ? 'The others' : 'Everybody'} ({others.length})
          </summary>
          {list('Settled fees', others)}
        </details>
      )}
    </Section>
  );
}
