import { pick, range } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import type { PlayerCard } from '../../../src/domain/rules/card';
import { startingWith } from '../../../src/domain/rules/live-pad';
import { byRow } from '../../../src/domain/rules/rows';
import type { NamedPlayerDto, TournamentDto } from '../api/schema';
import { PlayerPicker } from '../pads/player-picker';
import { Check } from '../ui/fields';
import type { NameOf } from '../ui/words';
import type { Deed, Version } from './table-state';

interface LineUpProps {
  tournament: TournamentDto;
  version: Version | null;
  seated: string[];
  entrants: NamedPlayerDto[] | null;
  nameOf: NameOf;
  onStart: (deed: Deed) => void;
  onCopy: (playerIds: string[], cards: PlayerCard[]) => void;
}

/** Before a game: who is here, who starts, and their guesses. */
export function LineUp({
  tournament,
  version,
  seated,
  entrants,
  nameOf,
  onStart,
  onCopy,
}: LineUpProps): ReactElement {
  const { rules } = tournament;
  const [order, setOrder] = useState(seated);
  const [absent, setAbsent] = useState(version?.cards.map(({ playerId }) => playerId) ?? []);
  const [guesses, setGuesses] = useState(version?.play?.guesses ?? {});
  const playerIds = order.filter((playerId) => !absent.includes(playerId));

  function moveUp(seat: number): void {
    setOrder(
      seat === 0
        ? startingWith(order, order[1]!)
        : order.toSpliced(seat - 1, 2, order[seat]!, order[seat - 1]!),
    );
  }
  function cardSoFar(playerId: string): PlayerCard[] {
    if (absent.includes(playerId)) return [{ playerId, kind: 'absent' }];
    const guess = guesses[playerId];
    return guess === undefined
      ? []
      : [{ playerId, kind: 'boxes', boxes: byRow(() => []), jackpots: {}, guess }];
  }
  function start(): void {
    const play = { playerIds, guesses: pick(guesses, playerIds), steps: [] };
    onStart({ kind: 'start', play, absentIds: entrants ? [] : absent });
  }

  return (
    <>
      <div className="scorer-sheet">
        <p className="muted">
          {tournament.name} · {rules.name}
        </p>
        {entrants && <PlayerPicker players={entrants} chosen={order} onChange={setOrder} />}
        <ol className="line-up" aria-label="Order of play">
          {order.map((playerId, seat) => {
            const name = nameOf(playerId);
            const isAbsent = absent.includes(playerId);
            return (
              <li key={playerId} className="card">
                <strong>
                  {name} {playerId === playerIds[0] && <span className="badge">starts</span>}
                </strong>
                {rules.guessPoints > 0 && !isAbsent && (
                  <select
                    aria-label={`${name}'s guess`}
                    value={guesses[playerId] ?? ''}
                    onChange={({ target }) =>
                      setGuesses({
                        ...guesses,
                        [playerId]: target.value ? Number(target.value) : undefined,
                      })
                    }
                  >
                    <option value="">No guess</option>
                    {range(playerIds.length * rules.boxesPerRow + 1).map((baluts) => (
                      <option key={baluts} value={baluts}>
                        Guess {baluts}
                      </option>
                    ))}
                  </select>
                )}
                {!entrants && (
                  <Check
                    label="Here"
                    aria-label={`${name} is here`}
                    checked={!isAbsent}
                    onChange={() =>
                      setAbsent(
                        isAbsent ? absent.filter((id) => id !== playerId) : [...absent, playerId],
                      )
                    }
                  />
                )}
                {order.length > 1 && (
                  <button
                    aria-label={seat === 0 ? `Move ${name} to the end` : `Move ${name} up`}
                    onClick={() => moveUp(seat)}
                  >
                    {seat === 0 ? '↓' : '↑'}
                  </button>
                )}
              </li>
            );
          })}
        </ol>
      </div>
      <div className="thumb">
        <button
          disabled={order.length === 0}
          onClick={() => onCopy(order, order.flatMap(cardSoFar))}
        >
          Copy in a paper pad
        </button>
        <button className="primary" disabled={playerIds.length === 0} onClick={start}>
          Start, turn by turn
        </button>
      </div>
    </>
  );
}
