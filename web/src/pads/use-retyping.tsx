import { useState, type ReactElement } from 'react';
import type { PlayerCard } from '../../../src/domain/rules/card';
import { Question } from '../ui/dialog';
import { count } from '../ui/words';
import { changesBetween, countFigures, figuresOf, withChanges, type Figures } from './figures';

/** Figures that are typed over a pad, and not saved yet. */
export interface Retyped {
  /** The pad as it was when the typing began. */
  cards: PlayerCard[];
  changes: Figures;
}

interface RetypingControls {
  /** For the PaperPad. */
  pad: {
    playerIds: string[];
    earlier: PlayerCard[];
    figures: Figures;
    onFigures: (figures: Figures) => void;
  };
  changed: number;
  /** Drops the changes, after `question` if there are any. */
  leave: () => void;
  question: ReactElement | false;
}

export function useRetyping<Draft extends Retyped>(
  draft: Draft,
  keep: (draft: Draft | null) => void,
): RetypingControls {
  const [isAsking, setAsking] = useState(false);
  const before = figuresOf(draft.cards);
  const changed = countFigures(draft.changes);
  return {
    pad: {
      playerIds: draft.cards.map(({ playerId }) => playerId),
      earlier: draft.cards,
      figures: withChanges(before, draft.changes),
      onFigures: (figures) => keep({ ...draft, changes: changesBetween(before, figures) }),
    },
    changed,
    leave: () => (changed > 0 ? setAsking(true) : keep(null)),
    question: isAsking && (
      <Question
        title={`Drop ${count(changed, 'changed figure')}?`}
        yes="Drop the correction"
        no="Keep it"
        onYes={() => keep(null)}
        onNo={() => setAsking(false)}
      />
    ),
  };
}
