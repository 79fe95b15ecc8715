import { useState, type ReactElement } from 'react';
import type { PlayerCard } from '../../../src/domain/rules/card';
import { openRows, type LivePad, type Play, type Step } from '../../../src/domain/rules/live-pad';
import type { RuleSet } from '../../../src/domain/rules/rule-set';
import { PadGrid } from '../pads/pad-grid';
import { Dialog, Opener } from '../ui/dialog';
import type { NameOf } from '../ui/words';
import { BoxCorrector } from './box-corrector';
import { BoxPicker } from './box-picker';
import { HalfTime } from './half-time';
import { describeStep, newId, type Deed } from './table-state';

interface StepProps {
  play: Play;
  nameOf: NameOf;
  record: (deed: Deed) => void;
}

interface TurnsProps extends StepProps {
  rules: RuleSet;
  live: LivePad;
  cards: PlayerCard[];
  onCopy: () => void;
  onReorder: () => void;
}

/** A game in play: the pad above, and all that is tapped below, in the thumb's reach. */
export function Turns({
  rules,
  play,
  live,
  cards,
  nameOf,
  record,
  onCopy,
  onReorder,
}: TurnsProps): ReactElement {
  const [outOfTurn, setOutOfTurn] = useState<string | null>(null);
  const [isCorrecting, setCorrecting] = useState(false);
  const playing = live.seats.filter((each) => openRows(rules, each).length > 0);
  const due = playing.filter(({ figure }) => figure === null);
  const seat = due.find(({ playerId }) => playerId === outOfTurn) ?? due[0]!;
  const { playerId } = seat;

  function take(step: Step): void {
    setOutOfTurn(null);
    record({ kind: 'step', step, round: live.round });
  }
  const more = (close: () => void): ReactElement => {
    const choice = (label: string, act: () => void): ReactElement => (
      <button
        key={label}
        onClick={() => {
          close();
          act();
        }}
      >
        {label}
      </button>
    );
    return (
      <div className="stack">
        {due
          .filter((other) => other !== seat)
          .map((other) =>
            choice(`${nameOf(other.playerId)} throws now`, () => setOutOfTurn(other.playerId)),
          )}
        {playing.map((other) =>
          choice(`${nameOf(other.playerId)} retires`, () =>
            take({ kind: 'retire', playerId: other.playerId }),
          ),
        )}
        {play.steps.length === 0 && choice('Change the line-up', onReorder)}
        {play.steps.length > 0 && choice('Correct a box', () => setCorrecting(true))}
        {choice('Finish from paper', onCopy)}
      </div>
    );
  };

  return (
    <>
      <div className="scorer-sheet">
        <PadGrid
          label="The pad"
          rules={rules}
          cards={cards}
          isFinished={false}
          nameOf={nameOf}
          current={playerId}
        />
        {live.halfTime && (
          <HalfTime
            rules={rules}
            table={live.halfTime}
            nameOf={nameOf}
            isNew={due.length === playing.length}
          />
        )}
      </div>
      <div className="thumb">
        <BoxPicker
          key={`${playerId} ${play.steps.length}`}
          rules={rules}
          seat={seat}
          title={nameOf(playerId)}
          round={live.round}
          onPick={(box) => take({ kind: 'turn', turnId: newId(), playerId, ...box })}
        >
          <UndoButton play={play} nameOf={nameOf} record={record} />
          <Opener label="More">{more}</Opener>
        </BoxPicker>
      </div>
      {isCorrecting && (
        <Dialog title="Correct a box" onClose={() => setCorrecting(false)}>
          <BoxCorrector
            rules={rules}
            play={play}
            nameOf={nameOf}
            onCorrect={(step) => {
              setCorrecting(false);
              record({ kind: 'correct', step });
            }}
          />
        </Dialog>
      )}
    </>
  );
}

export function UndoButton({ play, nameOf, record }: StepProps): ReactElement {
  const step = play.steps.at(-1);
  return (
    <button
      className="undo"
      disabled={!step}
      onClick={() => step && record({ kind: 'undo', step })}
    >
      Undo {step && <small>{describeStep(step, nameOf)}</small>}
    </button>
  );
}
