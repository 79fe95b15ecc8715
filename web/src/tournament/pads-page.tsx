import { range } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import type { Play } from '../../../src/domain/rules/play/live-pad';
import { useList } from '../api/reading';
import type { PadDto, TournamentDto } from '../api/schema';
import { Breakdown } from '../pads/breakdown';
import { toCard } from '../pads/cards';
import { PadGrid } from '../pads/pad-grid';
import { Select, type Option } from '../ui/forms/fields';
import { Loaded } from '../ui/states';
import type { NameOf } from '../ui/words';
import type { TournamentProps } from './tournament-props';
import { useLatestGame } from './use-latest-game';
import { useNames } from './use-names';

export function gameOptions({ games }: TournamentDto): Option[] {
  return range(1, games + 1).map((game) => [game, `Game ${game}`]);
}

export function PadsPage({ tournament }: TournamentProps): ReactElement {
  const tournamentId = tournament.id;
  const latest = useLatestGame(tournamentId);
  const nameOf = useNames(tournamentId);
  const [chosen, choose] = useState<number | null>(null);
  const game = chosen ?? Math.max(latest, 1);
  return (
    <>
      <Select
        label="Game"
        value={game}
        options={gameOptions(tournament)}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      />
      <Loaded
        from={useList('/tournaments/{tournamentId}/pads', { tournamentId, game })}
        empty="This game has no pads."
      >
        {(pads) => (
          <div className="tiles wide">
            {pads.map((pad) => (
              <section key={pad.table}>
                <h2>
                  Table {pad.table}{' '}
                  {pad.state === 'playing' && <span className="badge">round {pad.round}</span>}
                  {pad.awaitsConfirmation && <span className="badge">not confirmed</span>}
                </h2>
                <ServerPad tournament={tournament} pad={pad} nameOf={nameOf} />
              </section>
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}

interface ServerPadProps extends TournamentProps {
  pad: PadDto;
  nameOf: NameOf;
}

export function ServerPad({ tournament: { rules }, pad, nameOf }: ServerPadProps): ReactElement {
  const shown = { rules, cards: pad.cards.map(toCard), nameOf };
  const isFinished = pad.state === 'finished';
  return (
    <>
      <PadGrid
        label={`The pad of table ${pad.table}`}
        {...shown}
        isFinished={isFinished}
        play={pad.play as Play | null}
        current={pad.next}
      />
      {isFinished && <Breakdown {...shown} />}
    </>
  );
}
