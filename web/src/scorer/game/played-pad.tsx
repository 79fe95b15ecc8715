import { difference } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import type { PlayerCard } from '../../../../src/domain/rules/card';
import { playersOf, type TurnStep } from '../../../../src/domain/rules/play/live-pad';
import { scorePad } from '../../../../src/domain/rules/scores/score-pad';
import { Breakdown } from '../../pads/breakdown';
import { PadGrid } from '../../pads/pad-grid';
import { listOf } from '../../ui/words';
import { fits, type ScorerAction } from '../queue/actions';
import { hasFigures, show, type Version } from '../queue/pad-version';
import { BoxCorrector } from './box-corrector';
import type { GameProps } from './game-props';
import { HalfTime } from './half-time';
import { Turns, type Choice } from './turns';
import { UndoButton, type Correction } from './undo-button';

interface PlayedPadProps extends GameProps {
  version: Version;
  onCopy: () => void;
  onLineUp: () => void;
}

/** A pad that is being played, or is finished. */
export function PlayedPad(props: PlayedPadProps): ReactElement {
  const { tournament, place, version, seated, entrants, nameOf, onCopy, onLineUp } = props;
  const { rules } = tournament;
  const { cards, play, live, isFinished } = show(rules, version);
  const [tapped, tap] = useState<TurnStep[] | null>(null);
  const [correction, setCorrection] = useState<Correction | null>(null);
  // Half Time opens by itself when it comes, and not when an undo goes back to it.
  const [isHalfTimeRead, setHalfTimeRead] = useState(
    () => live?.halfTime && live.seats.some(({ figure }) => figure !== null),
  );
  const mayChange = tournament.state === 'open' && (!isFinished || props.mayCorrect);

  function record(action: ScorerAction): void {
    setCorrection(null);
    if (action.kind === 'step' && !live?.halfTime) setHalfTimeRead(false);
    props.record(action);
  }

  function correct(step: TurnStep, was: TurnStep): void {
    tap(null);
    record({ kind: 'correct', step, was });
    setCorrection({ step, was });
  }

  const grid = (current?: string): ReactElement => (
    <>
      <PadGrid
        label="The pad"
        {...{ rules, cards, play, isFinished, nameOf, current }}
        onTap={mayChange ? tap : undefined}
      />
      {tapped && play && (
        <BoxCorrector
          {...{ rules, play, nameOf }}
          turns={tapped}
          onCorrect={correct}
          onClose={() => tap(null)}
        />
      )}
    </>
  );
  const canGoBack =
    correction &&
    fits(rules, version, { kind: 'correct', step: correction.was, was: correction.step });
  const undo = play && (
    <UndoButton
      play={play}
      correction={canGoBack ? correction : null}
      nameOf={nameOf}
      onUndo={record}
    />
  );

  if (!play || !live || isFinished) {
    return (
      <>
        <div className="scorer-sheet">
          {grid()}
          <Breakdown rules={rules} cards={cards} nameOf={nameOf} />
        </div>
        <Outcome {...props} cards={cards}>
          {mayChange && (
            <div className="pair">
              {undo}
              <button onClick={onCopy}>Correct the pad</button>
            </div>
          )}
        </Outcome>
      </>
    );
  }

  if (!mayChange) {
    return (
      <>
        <p className="notice">
          {tournament.name} was closed before this game ended, so the game does not count.
        </p>
        {grid()}
      </>
    );
  }

  const beforeFirstTurn: Choice[] = [
    ['Change the line-up', onLineUp],
    [`Take back game ${place.game}`, () => record({ kind: 'take-back', over: version })],
  ];
  const sheet = (current: string): ReactElement => (
    <>
      {grid(current)}
      {live.halfTime && (
        <HalfTime
          rules={rules}
          table={live.halfTime}
          nameOf={nameOf}
          isOpen={!isHalfTimeRead}
          setOpen={(isOpen) => setHalfTimeRead(!isOpen)}
        />
      )}
    </>
  );
  return (
    <Turns
      {...{ rules, live, nameOf, record, sheet, undo }}
      stepsTaken={play.steps.length}
      latecomers={difference(entrants?.map(({ playerId }) => playerId) ?? seated, playersOf(play))}
      choices={[...(hasFigures(version) ? [] : beforeFirstTurn), ['Finish from paper', onCopy]]}
    />
  );
}

function Outcome(
  props: GameProps & { cards: PlayerCard[]; children: ReactElement | false },
): ReactElement {
  const { tournament, cards, nameOf, nextGame, onGame } = props;
  const figures = scorePad(tournament.rules, cards);
  const winners = cards
    .filter((_, seat) => figures[seat]!.rank === 1)
    .map(({ playerId }) => nameOf(playerId));
  const verb = winners.length > 1 ? 'share' : 'wins';
  return (
    <div className="thumb">
      <h2>{winners.length > 0 ? `${listOf(winners)} ${verb} the game` : 'Nobody finished'}</h2>
      {props.awaitsConfirmation && (
        <p className="muted">The pad counts once the secretary has confirmed it.</p>
      )}
      {props.children || <p className="muted">To correct this pad, ask the secretary.</p>}
      {nextGame && (
        <button className="primary" onClick={() => onGame(nextGame)}>
          On to game {nextGame}
        </button>
      )}
    </div>
  );
}
