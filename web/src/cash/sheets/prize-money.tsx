import { compact } from 'es-toolkit';
import { useRef, type ReactElement } from 'react';
import { awardName, type Award } from '../../../../src/domain/ranking/prize-list';
import { api } from '../../api/client';
import type { CashPlayerDto, CashPrizeLineDto, CashSheetDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { WinnerChecks } from '../../prizes/winner-checks';
import { useSingleTaps } from '../../ui/use-single-taps';
import { Action, FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { amountInWords } from '../amounts/amount-words';
import { Statement, type StatementLine } from '../amounts/statement';
import { CASH } from '../fees/fee-taps';
import type { Fees } from '../fees/use-fees';
import { HeldPrizes } from './held-prizes';

interface SheetProps {
  fees: Fees;
  sheet: CashSheetDto;
}

const OUTCOMES = {
  'rolled-over': 'Nobody won it: it rolls over.',
  kept: 'Nobody won it: the club keeps it.',
  undecided: 'Nobody has won it yet.',
  unknown: 'Held: a card that is only a total could hide its winner.',
};

export function Prizes({ fees, sheet }: SheetProps): ReactElement | null {
  const words = (amount: number): string => amountInWords(amount, sheet.terms);
  function outcomeOf({ outcome, winners, rolledOver }: CashPrizeLineDto): string {
    if (outcome === 'not-offered')
      return `Not played for at this night: ${rolledOver > 0 ? 'it rolls on' : 'the club keeps it'}.`;
    if (outcome !== 'won') return OUTCOMES[outcome];
    const shares = winners.map(({ playerId, amount }) => {
      const { name } = fees.payerOf(playerId);
      return winners.length > 1 ? `${name} ${words(amount)}` : name;
    });
    return `${shares.join(', ')}.`;
  }
  const lines = sheet.prizes.map((prize): StatementLine => {
    const { name, paidOut, rolledOver, kept, held, broughtForward } = prize;
    const earlier = broughtForward > 0 && `Includes ${words(broughtForward)} from earlier nights.`;
    const note = compact([outcomeOf(prize), prize.settled && 'Settled by hand.', earlier]).join(
      ' ',
    );
    return { what: name, note, amount: paidOut + rolledOver + kept + held };
  });
  if (lines.length === 0) return null;
  return (
    <Section title={sheet.provisional ? 'Prizes, so far' : 'Prizes'}>
      <Statement label="Prize" money={sheet.terms} lines={lines} />
      <HeldPrizes sheet={sheet} />
      <SpotWinners sheet={sheet} />
    </Section>
  );
}

/** The night's spot prize must have just the name that the money is under. */
function SpotWinners({ sheet }: { sheet: CashSheetDto }): ReactElement | null {
  const { mayRunNight } = useClub();
  const { tournamentId, prizes, players } = sheet;
  const unwon = prizes.filter(
    ({ kind, outcome }) => kind === 'spot' && !['won', 'not-offered'].includes(outcome),
  );
  if (!mayRunNight || unwon.length === 0) return null;
  const spotNamed = (label: string): Award | undefined =>
    sheet.terms.prizes.find((each) => each.kind === 'spot' && awardName(each) === label);
  function give(label: string, values: Values): Promise<unknown> {
    const playerIds = values.all('winners');
    const { name = '', game } = spotNamed(label)!;
    return api.post(
      '/tournaments/{tournamentId}/prizes',
      { tournamentId },
      { name, game, playerIds },
    );
  }
  const entrants = players.filter(({ entered }) => entered);
  return (
    <div className="actions">
      {unwon.map(({ name }) => (
        <FormOpener
          key={name}
          label={`Who won ${name}?`}
          submit="Give the prize"
          onSubmit={(values) => give(name, values)}
        >
          <WinnerChecks
            tournamentId={tournamentId}
            game={spotNamed(name)?.game}
            players={entrants}
          />
          <p className="muted">It can be changed under Finish.</p>
        </FormOpener>
      ))}
    </div>
  );
}

export function HandingOver({ fees, sheet }: SheetProps): ReactElement | null {
  const { tournamentId, terms } = sheet;
  const keepSingle = useSingleTaps();
  // What each had been handed before they were settled with, for Undo to go back to.
  const earlier = useRef(new Map<string, number>()).current;
  for (const { playerId, won, handedOver } of sheet.players) {
    if (won !== handedOver) earlier.set(playerId, handedOver);
  }
  const winners = sheet.players.filter(
    ({ playerId, won, handedOver }) => won > 0 || handedOver > 0 || earlier.get(playerId),
  );
  if (winners.length === 0) return null;

  const words = (amount: number): string => amountInWords(amount, terms);
  const record = (players: { playerId: string; amount: number }[]): Promise<unknown> =>
    api.put(`${CASH}/handed-over`, { tournamentId }, { players });
  const due = winners.filter(({ won, handedOver }) => won > handedOver);

  function row({ playerId, won, handedOver, owes }: CashPlayerDto): ReactElement {
    const { name } = fees.payerOf(playerId);
    const isSettled = won === handedOver;
    const undone = earlier.get(playerId) === won ? 0 : (earlier.get(playerId) ?? 0);
    const settling = won > handedOver ? 'Hand over' : 'Take back';
    const label = isSettled ? 'Undo' : `${settling} ${words(Math.abs(won - handedOver))}`;
    return (
      <li key={playerId} className={isSettled ? 'settled' : undefined}>
        <div>
          <bdi>{name}</bdi>
          <small>
            {isSettled ? `Has been handed ${words(won)}` : `Won ${words(won)}`}
            {!isSettled && handedOver > 0 && `, and was handed ${words(handedOver)}`}
            {owes > 0 && <strong>. Still owes the fee of {words(owes)}</strong>}
          </small>
        </div>
        <Action
          look={isSettled ? 'quiet' : undefined}
          label={`${label}: ${name}`}
          onClick={() => record([{ playerId, amount: isSettled ? undone : won }])}
        >
          {label}
        </Action>
      </li>
    );
  }
  return (
    <div onClickCapture={keepSingle}>
      <Section title="Who gets what">
        <ul className="plain cash-rows" aria-label="Who gets what">
          {winners.toSorted((a, b) => b.won - a.won).map(row)}
        </ul>
        {due.length > 1 && (
          <Action
            onClick={() => record(due.map(({ playerId, won }) => ({ playerId, amount: won })))}
          >
            All are handed over
          </Action>
        )}
      </Section>
    </div>
  );
}
