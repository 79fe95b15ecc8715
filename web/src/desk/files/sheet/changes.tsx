import { upperFirst, without } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Draft, DraftProps } from '../draft/draft';
import { meaningWords } from './meaning-words';
import { placeInWords, type Place } from './places';

interface Change {
  words: string;
  /** A meaning that was given to a heading has none. */
  place?: Place;
  takenBack: () => Partial<Draft>;
}

const ROW_WORDS = { skip: 'left out', headings: 'a row of headings', data: "read as a player's" };

const quoted = (text: string): string => (text ? `“${text}”` : 'nothing');

function changesOf({ kind, columns, rows, cells }: Draft): Change[] {
  const at = (place: Place): string => upperFirst(placeInWords(place));
  const ofColumns = columns
    .filter((column) => column.kind === kind)
    .map((column) => {
      const { heading, meaning } = column;
      const [label] = meaningWords(meaning, column.kind);
      return {
        words: `${heading === undefined ? at(column) : quoted(heading)} means: ${label}`,
        place: heading === undefined ? column : undefined,
        takenBack: () => ({ columns: without(columns, column) }),
      };
    });
  const ofRows = rows.map((row) => ({
    words: `${at(row)} is ${ROW_WORDS[row.meaning]}`,
    place: row,
    takenBack: () => ({ rows: without(rows, row) }),
  }));
  const ofCells = cells.map((cell) => ({
    words: `${at(cell)}: ${quoted(cell.text)} in place of ${quoted(cell.was)}`,
    place: cell,
    takenBack: () => ({ cells: without(cells, cell) }),
  }));
  return [...ofColumns, ...ofRows, ...ofCells];
}

export function Changes({
  draft,
  change,
  onSeek,
}: DraftProps & { onSeek: (place: Place) => void }): ReactNode {
  const changes = changesOf(draft);
  if (changes.length === 0) return null;
  return (
    <>
      <h3>Your changes</h3>
      {changes.some(({ place }) => !place) && (
        <p className="muted">
          Once you import, what a heading means is remembered for the club&apos;s next file.
        </p>
      )}
      <ul className="plain card choice-list" aria-label="Your changes">
        {changes.map(({ words, place, takenBack }) => (
          <li key={words}>
            <div>{words}</div>
            {place && (
              <button type="button" className="quiet" onClick={() => onSeek({ ...place })}>
                Show
              </button>
            )}
            <button
              type="button"
              className="quiet"
              aria-label={`Take back: ${words}`}
              onClick={() => change(takenBack())}
            >
              Take back
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Says what a mended file did not take over from the one before it. */
export function LeftBehind({ draft }: { draft: Draft }): ReactNode {
  const changes = changesOf(draft).filter(({ place }) => place);
  if (changes.length === 0) return null;
  return (
    <div className="notice" role="status">
      <p>Your choices are kept, but for these, since rows and columns may have moved:</p>
      <ul>
        {changes.map(({ words }) => (
          <li key={words}>{words}</li>
        ))}
      </ul>
    </div>
  );
}
