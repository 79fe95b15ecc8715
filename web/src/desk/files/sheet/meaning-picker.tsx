import { partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { ImportPreviewDto, SheetColumnDto } from '../../../api/schema';
import { Dialog } from '../../../ui/dialog';
import { keyOf, withChoice, type ColumnChange, type DraftProps } from '../draft/draft';
import { EVENT_WORDS, meaningWords } from './meaning-words';
import { columnLetters } from './places';

const GAMES_IN_SIGHT = 8;

interface MeaningPickerProps extends DraftProps {
  preview: ImportPreviewDto;
  sheet?: string;
  column: SheetColumnDto;
  onClose: () => void;
}

export function MeaningPicker(props: MeaningPickerProps): ReactElement {
  const { preview, sheet, column, draft, change, onClose } = props;
  const { kind } = preview;
  const { heading, byHeading, isRemembered } = column;
  const letters = columnLetters(column.column);
  const [games, named] = partition(preview.meanings, (meaning) => /^Game \d/.test(meaning));
  const [ofEvents, others] = partition(named, (meaning) => meaning in EVENT_WORDS);

  function choose(meaning: string): void {
    const byPlace = { sheet, column: column.column };
    const choice = { ...(byHeading ? { heading } : byPlace), meaning, kind } as ColumnChange;
    const rest = draft.columns.filter((other) => keyOf(other) !== keyOf(byPlace));
    // The kind is no longer left to a guess, which the new meaning could sway.
    change({ kind, columns: withChoice(rest, choice) });
    onClose();
  }
  function button(meaning: string): ReactElement {
    const [label, hint] = meaningWords(meaning, kind);
    return (
      <button
        key={meaning}
        type="button"
        aria-pressed={meaning === column.meaning}
        onClick={() => choose(meaning)}
      >
        {label} {hint && <small>{hint}</small>}
      </button>
    );
  }
  return (
    <Dialog
      wide
      title={`What is in column ${letters}${heading ? `, “${heading}”` : ''}?`}
      onClose={onClose}
    >
      <p className="muted">
        {isRemembered && 'Its present meaning is remembered from an earlier file. '}
        {byHeading
          ? "Your answer holds for every column with this heading. Once you import, it is remembered for the club's next file."
          : `Your answer holds for column ${letters} of this sheet alone.`}
      </p>
      <div className="meanings">{others.map(button)}</div>
      {ofEvents.length > 0 && (
        <details open={ofEvents.includes(column.meaning)}>
          <summary>For Cups, Interports and away matches</summary>
          <div className="meanings">{ofEvents.map(button)}</div>
        </details>
      )}
      {games.length > 0 && (
        <>
          <h3>Or the score of one game</h3>
          <div className="actions">{games.slice(0, GAMES_IN_SIGHT).map(button)}</div>
          <details open={games.indexOf(column.meaning) >= GAMES_IN_SIGHT}>
            <summary>Later games</summary>
            <div className="actions">{games.slice(GAMES_IN_SIGHT).map(button)}</div>
          </details>
        </>
      )}
    </Dialog>
  );
}
