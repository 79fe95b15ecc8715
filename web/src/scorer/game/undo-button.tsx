import type { ReactElement } from 'react';
import type { Play, TurnStep } from '../../../../src/domain/rules/play/live-pad';
import type { NameOf } from '../../ui/words';
import type { ScorerAction } from '../queue/actions';
import { describeBox, describeStep } from '../queue/describe';

export interface Correction {
  step: TurnStep;
  was: TurnStep;
}

interface UndoButtonProps {
  play: Play;
  /** Where the last thing done was to correct a box. */
  correction: Correction | null;
  nameOf: NameOf;
  onUndo: (action: ScorerAction) => void;
}

/** Takes back the last thing done: a correction, or else the last step. */
export function UndoButton({ play, correction, nameOf, onUndo }: UndoButtonProps): ReactElement {
  const step = play.steps.at(-1);
  if (correction) {
    const back: ScorerAction = { kind: 'correct', step: correction.was, was: correction.step };
    return (
      <button className="undo" onClick={() => onUndo(back)}>
        Undo <small>back to {describeBox(correction.was)}</small>
      </button>
    );
  }
  return (
    <button
      className="undo"
      disabled={!step}
      onClick={() => step && onUndo({ kind: 'undo', step })}
    >
      Undo {step && <small>{describeStep(step, nameOf)}</small>}
    </button>
  );
}
