import type { ReactNode } from 'react';
import type { RevisionDto } from '../../api/schema';
import { describeCard } from '../../pads/cards';
import { momentInWords, namesOf } from '../../ui/words';

const KINDS: Record<RevisionDto['kind'], string> = {
  submitted: 'entered',
  corrected: 'corrected',
  voided: 'voided',
  moved: 'moved',
  confirmed: 'confirmed',
  started: 'started',
  played: 'finished',
  undone: 'a step undone',
  retired: 'a player retired',
  joined: 'a latecomer taken in',
  reassigned: 'a card given to another player',
  rescored: 'rescored',
};

interface PadHistoryProps {
  revisions: RevisionDto[];
  /** Gives the way to begin a correction from a revision's figures, if they can be gone back to. */
  wayBackTo: (revision: RevisionDto) => (() => void) | null;
}

export function PadHistory({ revisions, wayBackTo }: PadHistoryProps): ReactNode {
  // Of the single turns, only one that finished the game is worth a line.
  const isTelling = ({ kind, cards }: RevisionDto): boolean =>
    kind !== 'played' || cards.length > 0;
  if (revisions.length === 0) return null;
  return (
    <details>
      <summary>History</summary>
      <ol>
        {revisions.filter(isTelling).map((revision, index) => {
          const { at, by, kind, reason, cards } = revision;
          const goBack = wayBackTo(revision);
          return (
            <li key={index}>
              {momentInWords(at)}: {KINDS[kind]} by {by}
              {reason && ` (${reason})`}
              <small>{cards.map((card) => describeCard(card, namesOf(cards))).join(', ')}</small>
              {goBack && (
                <button className="quiet" onClick={goBack}>
                  Go back to these figures
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </details>
  );
}
