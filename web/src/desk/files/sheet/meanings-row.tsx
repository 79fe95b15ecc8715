import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { SheetColumnDto, SheetTableDto } from '../../../api/schema';
import { dayInWords } from '../../../ui/words';
import type { Kind } from '../draft/draft';
import { meaningWords } from './meaning-words';
import { columnLetters } from './places';

interface MeaningsRowProps {
  table: SheetTableDto;
  kind: Kind;
  width: number;
  pinned?: number;
  onPick: (column: SheetColumnDto) => void;
}

const underInWords = (under: string): string =>
  /^\d{4}-\d\d-\d\d$/.test(under) ? dayInWords(under).replace(/^\w+,? /, '') : under;

export function MeaningsRow({
  table,
  kind,
  width,
  pinned,
  onPick,
}: MeaningsRowProps): ReactElement {
  const columns = new Map(table.columns.map((column) => [column.column, column]));
  const unheaded = { heading: '', meaning: 'Not read', under: null };
  const cell = (number: number): ReactElement => {
    const column = columns.get(number) ?? {
      ...unheaded,
      column: number,
      byHeading: false,
      isRemembered: false,
    };
    const [label] = meaningWords(column.meaning, kind);
    return (
      <th key={number} scope="col" className={number === pinned ? 'pinned' : undefined}>
        <button
          type="button"
          tabIndex={-1}
          className={column.meaning === 'Not read' ? 'unread' : undefined}
          onClick={() => onPick(column)}
        >
          <span className="unseen">Column {columnLetters(number)}: </span>
          <span className="meaning">{label}</span>
          {column.under && <small> {underInWords(column.under)}</small>}
          {column.isRemembered && <small> remembered</small>}
        </button>
      </th>
    );
  };
  return (
    <>
      {table.date && (
        <tr className="table-date">
          <td colSpan={width + 1}>
            <p>The night of {dayInWords(table.date)}</p>
          </td>
        </tr>
      )}
      <tr className="meanings-row">
        <th scope="row">Means</th>
        {range(1, width + 1).map(cell)}
      </tr>
    </>
  );
}
