import type { ReactElement } from 'react';
import type { RowChoiceDto, SheetRowDto } from '../../../api/schema';
import { Dialog } from '../../../ui/dialog';
import { keyOf, withChoice, withoutChoice, type DraftProps } from '../draft/draft';

export const ROLE_WORDS = {
  headings: 'headings',
  data: 'a row to import',
  summary: 'totals or averages, which are not imported',
  note: 'a title or a note',
  skipped: 'left out',
};

interface RowPickerProps extends DraftProps {
  sheet?: string;
  row: SheetRowDto;
  /** Whether a fault asks what the row is. */
  isInDoubt: boolean;
  onClose: () => void;
}

export function RowPicker(props: RowPickerProps): ReactElement {
  const { sheet, row, isInDoubt, draft, change, onClose } = props;
  const place = { sheet, row: row.row };
  const chosen = draft.rows.find((choice) => keyOf(choice) === keyOf(place))?.meaning;
  function choose(meaning?: RowChoiceDto['meaning']): void {
    const { rows } = draft;
    change({
      rows: meaning ? withChoice(rows, { ...place, meaning }) : withoutChoice(rows, place),
    });
    onClose();
  }
  return (
    <Dialog title={`Row ${row.row}`} onClose={onClose}>
      <p className="row-text">{row.cells.filter(Boolean).join(' · ')}</p>
      <p className="muted">It is taken as {ROLE_WORDS[row.role]}.</p>
      <div className="actions">
        {chosen !== 'skip' && (
          <button type="button" onClick={() => choose('skip')}>
            Leave this row out
          </button>
        )}
        {chosen !== 'data' && (row.role !== 'data' || isInDoubt) && (
          <button type="button" onClick={() => choose('data')}>
            Read this row as a player&apos;s
          </button>
        )}
        {row.role !== 'headings' && (
          <button type="button" onClick={() => choose('headings')}>
            This is the row of headings
          </button>
        )}
        {chosen && (
          <button type="button" onClick={() => choose()}>
            Take back my change
          </button>
        )}
      </div>
    </Dialog>
  );
}
