import type { ReactElement } from 'react';
import { api } from '../../api/client';
import type { CashPrizeLineDto, CashSheetDto, NamedWinnersDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { PlayerChecks } from '../../ui/forms/fields';
import { Action, FormOpener, type Values } from '../../ui/forms/form';
import { toldApart } from '../../ui/words';
import { CASH } from '../fees/fee-taps';

const WINNERS = `${CASH}/winners` as const;

/** A secretary's say on the prizes whose winner a total hides. */
export function HeldPrizes({ sheet }: { sheet: CashSheetDto }): ReactElement | null {
  const { mayRun } = useClub();
  if (!mayRun) return null;
  const hidden = sheet.prizes.filter(({ outcome, settled }) => settled || outcome === 'unknown');
  return (
    <>
      {hidden.map((prize) => (
        <HeldPrize key={prize.kind} {...{ sheet, prize }} />
      ))}
    </>
  );
}

function HeldPrize({
  sheet,
  prize,
}: {
  sheet: CashSheetDto;
  prize: CashPrizeLineDto;
}): ReactElement {
  const { tournamentId, players } = sheet;
  const { name, settled } = prize;
  const kind = prize.kind as NamedWinnersDto['kind'];
  const settle = (playerIds: string[]): Promise<unknown> =>
    api.put(WINNERS, { tournamentId }, { kind, playerIds });
  function give(values: Values): Promise<unknown> {
    const playerIds = values.all('playerIds');
    if (playerIds.length === 0) throw new Error('Tick who won it.');
    return settle(playerIds);
  }
  if (settled) {
    return (
      <div className="actions">
        <Action look="quiet" onClick={() => api.delete(WINNERS, { tournamentId, kind })}>
          Hold {name} again
        </Action>
      </div>
    );
  }
  const entrants = toldApart(players.filter(({ entered }) => entered));
  return (
    <div className="actions">
      <FormOpener label={`Who won ${name}?`} submit="Give the prize" onSubmit={give}>
        <PlayerChecks legend="Winners" name="playerIds" players={entrants} />
        <p className="muted">This decides the money only. The results stay as they are.</p>
      </FormOpener>
      <Action onClick={() => settle([])}>Nobody won {name}</Action>
    </div>
  );
}
