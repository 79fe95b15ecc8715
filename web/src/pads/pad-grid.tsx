import type { ReactElement, ReactNode } from 'react';
import { hasBoxes, type BoxedCard, type PlayerCard } from '../../../src/domain/rules/card';
import { ROW_NAMES, ROWS, type Row } from '../../../src/domain/rules/rows';
import type { RuleSet } from '../../../src/domain/rules/rule-set';
import { figuresSoFar, scorePad } from '../../../src/domain/rules/score-pad';
import type { NameOf } from '../ui/words';

interface PadGridProps {
  label: string;
  rules: RuleSet;
  cards: PlayerCard[];
  isFinished: boolean;
  nameOf: NameOf;
  /** The player whose column is lit. */
  current?: string | null;
}

/** A pad as it looks on paper. */
export function PadGrid({
  label,
  rules,
  cards,
  isFinished,
  nameOf,
  current,
}: PadGridProps): ReactElement {
  const figures = isFinished ? scorePad(rules, cards) : cards.map(figuresSoFar);
  const isBoxed = cards.some(hasBoxes);

  const line = (
    heading: string,
    cell: (card: PlayerCard, seat: number) => ReactNode,
    look?: string,
  ): ReactElement => (
    <tr key={heading} className={look}>
      <th scope="row">{heading}</th>
      {cards.map((card, seat) => (
        <td key={card.playerId} className={card.playerId === current ? 'current' : undefined}>
          {cell(card, seat)}
        </td>
      ))}
    </tr>
  );

  return (
    <div className="table pad" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {cards.map(({ playerId, kind }) => (
              <th
                key={playerId}
                scope="col"
                className={playerId === current ? 'current' : undefined}
              >
                <span title={nameOf(playerId)}>{nameOf(playerId)}</span>
                {(kind === 'absent' || kind === 'retired') && <small>{kind}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {isBoxed &&
            ROWS.map((row) => line(ROW_NAMES[row], (card) => hasBoxes(card) && boxesOf(card, row)))}
          {isBoxed &&
            rules.guessPoints > 0 &&
            line('Guess', (card) => hasBoxes(card) && card.guess)}
          {line('Score', (_, seat) => figures[seat]!.score, 'sum')}
          {isFinished &&
            rules.measure === 'points' &&
            line('Points', (_, seat) => figures[seat]!.points, 'sum')}
          {isFinished && line('Place', (_, seat) => figures[seat]!.rank)}
        </tbody>
      </table>
    </div>
  );
}

function boxesOf({ boxes, jackpots }: BoxedCard, row: Row): ReactElement {
  return (
    <span className="boxes">
      {boxes[row].map((box, index) => (
        <span key={index}>{box}</span>
      ))}
      {jackpots[row] && (
        <span className="jackpot" title="Jackpot">
          ★{jackpots[row]}
        </span>
      )}
    </span>
  );
}
