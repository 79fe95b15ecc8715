import { chunk } from 'es-toolkit';
import type { ReactElement } from 'react';
import { Fitted } from './fitted';

export interface Line {
  rank?: number;
  name: string;
  note?: string;
  figure?: number | null;
  isMarked?: boolean;
}

export interface Card {
  heading: string;
  note?: string;
  lines: Line[];
}

/** The most lines that one, two and three columns take. */
const LINES_FOR_COLUMNS = [10, 26, 45, Infinity];
/** Lines share the screen's height, but a few are not spread over all of it. */
const FEWEST_ROWS = 8;

export function Columns({ lines }: { lines: Line[] }): ReactElement {
  const columns = LINES_FOR_COLUMNS.findIndex((most) => lines.length <= most) + 1;
  const rows = Math.ceil(lines.length / columns);
  const style = { gridTemplateRows: `repeat(${Math.max(rows, FEWEST_ROWS)}, var(--row))` };
  return (
    <Fitted>
      <div className="screen-columns">
        {chunk(lines, rows).map((column, index) => (
          <div key={index} style={style}>
            {column.map(toParagraph)}
          </div>
        ))}
      </div>
    </Fitted>
  );
}

export function Cards({ cards }: { cards: Card[] }): ReactElement {
  const columns = Math.ceil(Math.sqrt(cards.length));
  const style = { gridTemplateColumns: `repeat(${columns}, minmax(0, auto))` };
  return (
    <Fitted>
      <div className="screen-cards" style={style}>
        {cards.map(({ heading, note, lines }, index) => (
          <section key={index}>
            <h2>
              {heading} {note && <small>{note}</small>}
            </h2>
            {lines.map(toParagraph)}
          </section>
        ))}
      </div>
    </Fitted>
  );
}

function toParagraph({ rank, name, note, figure, isMarked }: Line, index: number): ReactElement {
  return (
    <p key={index} className={isMarked ? 'next' : undefined}>
      {rank && <b>{rank}</b>} <span>{name}</span> {note && <small>{note}</small>}{' '}
      {figure !== undefined && <strong>{figure}</strong>}
    </p>
  );
}
