import { range, uniq } from 'es-toolkit';
import { memo, useState, type ReactElement } from 'react';
import type { FaultDto, SheetRowDto, SheetTableDto } from '../../../api/schema';
import type { CellChange } from '../draft/draft';
import { CellEditor } from './cell-editor';
import { columnLetters, placeOf } from './places';
import { ROLE_WORDS } from './row-picker';

const MOST_SENTENCES = 3;

interface GridRowProps {
  row: SheetRowDto;
  table?: SheetTableDto;
  width: number;
  pinned?: number;
  faults?: FaultDto[];
  /** Those of its faults whose sentence no row above has said. */
  toSay?: FaultDto[];
  /** The whole sheet's. */
  corrections: Map<string, CellChange>;
  onCorrect: (row: number, column: number, text: string, was: string) => void;
  onPick: (row: SheetRowDto) => void;
}

export const cellName = (row: number, column: number): string => columnLetters(column) + row;

export const GridRow = memo(function GridRow(props: GridRowProps): ReactElement {
  const { row, table, width, faults = [], toSay = [], corrections, onCorrect, onPick } = props;
  const [editing, setEditing] = useState<number | null>(null);
  const meanings = new Map(table?.columns.map(({ column, meaning }) => [column, meaning]));
  // A title runs on over the empty cells beside it, as it does in a spreadsheet.
  const isTitle = row.role === 'note' && faults.length === 0;
  const last = isTitle ? Math.max(row.cells.findLastIndex(Boolean) + 1, 1) : width;
  const hasOwnFault = faults.some((fault) => !placeOf(fault).column);

  function cell(column: number): ReactElement {
    const correction = corrections.get(cellName(row.row, column));
    const text = correction?.text ?? row.cells[column - 1] ?? '';
    const own = faults.filter(({ columnNumber }) => columnNumber === column);
    const said = uniq(own.map(({ detail }) => detail)).join(' ');
    const looks = [
      said && 'faulty',
      correction && 'corrected',
      meanings.get(column) === 'Not read' && 'unread',
      column === props.pinned && !isTitle && 'pinned',
      isTitle && column === last && 'title',
    ];
    function finish(typed: string): void {
      setEditing(null);
      if (typed !== text) onCorrect(row.row, column, typed, correction?.was ?? text);
    }
    return (
      <td
        key={column}
        tabIndex={-1}
        data-place={cellName(row.row, column)}
        className={looks.filter(Boolean).join(' ') || undefined}
        colSpan={column === last && last < width ? width - last + 1 : undefined}
        title={said || (correction && `The file has “${correction.was}”.`)}
        onClick={() => setEditing(column)}
      >
        {editing === column ? (
          <CellEditor
            label={`Cell ${cellName(row.row, column)}`}
            text={text}
            said={said}
            onDone={finish}
          />
        ) : (
          <>
            {said && <FaultMark said={said} />}
            {text}
          </>
        )}
      </td>
    );
  }
  return (
    <>
      <tr className={row.role}>
        <th scope="row" className={hasOwnFault ? 'faulty' : undefined}>
          <button
            type="button"
            tabIndex={-1}
            data-place={row.row}
            aria-label={`Row ${row.row}`}
            title={`Taken as ${ROLE_WORDS[row.role]}`}
            onClick={() => onPick(row)}
          >
            {hasOwnFault && <FaultMark said="The row has a fault." />}
            {row.row}
          </button>
        </th>
        {range(1, last + 1).map(cell)}
      </tr>
      {toSay.length > 0 && (
        <tr className="said">
          <td colSpan={width + 1}>
            {toSay.slice(0, MOST_SENTENCES).map(({ columnNumber, detail }) => (
              <p key={detail}>
                {columnNumber ? cellName(row.row, columnNumber) : `Row ${row.row}`}: {detail}
              </p>
            ))}
          </td>
        </tr>
      )}
    </>
  );
});

function FaultMark({ said }: { said: string }): ReactElement {
  return (
    <span className="fault-mark" role="img" aria-label={said}>
      !
    </span>
  );
}
