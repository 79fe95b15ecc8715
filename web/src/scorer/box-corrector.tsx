import { useState, type ReactElement } from 'react';
import { boxValues } from '../../../src/domain/rules/box-values';
import type { Play, TurnStep } from '../../../src/domain/rules/live-pad';
import { jackpotOf, type RuleSet } from '../../../src/domain/rules/rule-set';
import type { NameOf } from '../ui/words';
import { describeStep } from './table-state';

interface BoxCorrectorProps {
  rules: RuleSet;
  play: Play;
  nameOf: NameOf;
  onCorrect: (step: TurnStep) => void;
}

/** Changes the figure of an earlier turn, with no need to undo those after it. */
export function BoxCorrector({ rules, play, nameOf, onCorrect }: BoxCorrectorProps): ReactElement {
  const [turn, choose] = useState<TurnStep | null>(null);
  if (!turn) {
    const turns = play.steps.filter((step) => step.kind === 'turn').reverse();
    return (
      <div className="stack">
        {turns.map((step) => (
          <button key={step.turnId} onClick={() => choose(step)}>
            {describeStep(step, nameOf)}
          </button>
        ))}
      </div>
    );
  }
  const { turnId, playerId, row, jackpot } = turn;
  const least = jackpot ? jackpotOf(rules, row)!.minimum : 0;
  const figures = boxValues(rules, row).filter((score) => score === 0 || score >= least);
  return (
    <>
      <p>{describeStep(turn, nameOf)} should be:</p>
      <div className="keys many">
        {figures.map((score) => (
          <button
            key={score}
            onClick={() => onCorrect({ kind: 'turn', turnId, playerId, row, jackpot, score })}
          >
            {score}
          </button>
        ))}
      </div>
    </>
  );
}
