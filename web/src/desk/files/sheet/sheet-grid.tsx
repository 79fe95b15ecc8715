import { groupBy, range, uniqBy } from 'es-toolkit';
import { Fragment, useMemo, type ReactElement } from 'react';
import type { FaultDto, SheetColumnDto, SheetDto, SheetRowDto } from '../../../api/schema';
import type { CellChange, Kind } from '../draft/draft';
import { moveInGrid } from './grid-keys';
import { cellName, GridRow } from './grid-row';
import { MeaningsRow } from './meanings-row';
import { columnLetters, isIn } from './places';

interface SheetGridProps {
  sheet: SheetDto;
  /** Those of its rows that are to be shown. */
  rows: SheetRowDto[];
  width: number;
  kind: Kind;
  faults: FaultDto[];
  cells: CellChange[];
  onCorrect: (row: number, column: number, text: string, was: string) => void;
  onPickRow: (row: SheetRowDto) => void;
  onPickColumn: (column: SheetColumnDto) => void;
}

/** The names stay in sight while a wide sheet scrolls, if every table has them in the same column. */
function pinnedColumn({ tables }: SheetDto): number | undefined {
  const [first, ...others] = tables.map(
    ({ columns }) => columns.find(({ meaning }) => meaning === 'Player')?.column,
  );
  return others.every((column) => column === first) ? first : undefined;
}

export function SheetGrid(props: SheetGridProps): ReactElement {
  const { sheet, rows, width, kind, faults, cells, onCorrect, onPickRow, onPickColumn } = props;
  const { byRow, toSay } = useMemo(() => {
    const shown = new Set(rows.map(({ row }) => row));
    const own = faults.filter((fault) => isIn(sheet, fault) && shown.has(fault.row ?? 0));
    const firsts = uniqBy(own, ({ detail }) => detail);
    return { byRow: groupBy(own, ({ row }) => row!), toSay: groupBy(firsts, ({ row }) => row!) };
  }, [sheet, rows, faults]);
  const corrections = useMemo(() => {
    const own = cells.filter((cell) => isIn(sheet, cell));
    return new Map(own.map((cell) => [cellName(cell.row, cell.column), cell]));
  }, [sheet, cells]);
  const tables = rows.map(({ row }) => sheet.tables.findLast((table) => table.row <= row));
  const pinned = pinnedColumn(sheet);

  return (
    <div
      className="sheet"
      role="region"
      aria-label={sheet.name === null ? 'The sheet' : `The sheet ${sheet.name}`}
      tabIndex={0}
      onKeyDown={moveInGrid}
    >
      <table role="grid">
        <thead>
          <tr>
            <td />
            {range(1, width + 1).map((column) => (
              <th key={column} scope="col" className={column === pinned ? 'pinned' : undefined}>
                {columnLetters(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const table = tables[index];
            return (
              <Fragment key={row.row}>
                {table && table !== tables[index - 1] && (
                  <MeaningsRow {...{ table, kind, width, pinned }} onPick={onPickColumn} />
                )}
                <GridRow
                  {...{ row, table, width, pinned, corrections, onCorrect }}
                  faults={byRow[row.row]}
                  toSay={toSay[row.row]}
                  onPick={onPickRow}
                />
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
