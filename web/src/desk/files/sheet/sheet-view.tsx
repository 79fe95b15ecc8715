import { chunk, clamp } from 'es-toolkit';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { ImportPreviewDto, SheetColumnDto, SheetDto, SheetRowDto } from '../../../api/schema';
import { bringIntoView } from '../../../ui/bring-into-view';
import { withChoice, withoutChoice, type DraftProps } from '../draft/draft';
import { cellName } from './grid-row';
import { MeaningPicker } from './meaning-picker';
import { asksAboutRow, isIn, type Place } from './places';
import { RowPicker } from './row-picker';
import { SheetGrid } from './sheet-grid';

/** More than this at once would make every keystroke on the page slow. */
const CELLS_AT_ONCE = 6000;

interface SheetViewProps extends DraftProps {
  preview: ImportPreviewDto;
  sheet: SheetDto;
  /** The place to show. A new object shows it again. */
  sought: Place | null;
}

function widthOf({ rows, tables }: SheetDto): number {
  const lasts = tables.map(({ columns }) => columns.at(-1)?.column ?? 0);
  return Math.max(1, ...lasts, ...rows.map(({ cells }) => cells.length));
}

/** One sheet, a stretch of rows at a time, with the ways to change how it is read. */
export function SheetView({ preview, sheet, sought, draft, change }: SheetViewProps): ReactElement {
  const name = sheet.name ?? undefined;
  const width = widthOf(sheet);
  const stretches = useMemo(
    () => chunk(sheet.rows, clamp(Math.floor(CELLS_AT_ONCE / width), 10, 500)),
    [sheet, width],
  );
  const [turned, setTurned] = useState<{ to: number; after: Place | null }>();
  const withSought = stretches.findIndex((rows) => rows.at(-1)!.row >= (sought?.row ?? 0));
  const wanted = turned?.after === sought ? turned.to : withSought;
  const stretch = clamp(wanted, 0, Math.max(stretches.length - 1, 0));
  const [pickedRow, pickRow] = useState<SheetRowDto | null>(null);
  const [pickedColumn, pickColumn] = useState<SheetColumnDto | null>(null);

  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!sought) return;
    const { row, column } = sought;
    const find = (selector: string): HTMLElement | null => box.current!.querySelector(selector);
    const cell = row && column ? find(`[data-place="${cellName(row, column)}"]`) : null;
    bringIntoView(cell ?? find(`[data-place="${row}"]`) ?? find('.sheet'));
  }, [sought]);

  const { cells } = draft;
  const correct = useCallback(
    (row: number, column: number, text: string, was: string) => {
      const cell = { sheet: name, row, column, text, was };
      change({ cells: text === was ? withoutChoice(cells, cell) : withChoice(cells, cell) });
    },
    [name, cells, change],
  );
  const isAskedAbout = ({ row }: SheetRowDto): boolean =>
    preview.faults.some((fault) => asksAboutRow(fault) && isIn(sheet, fault) && fault.row === row);
  const picking = { sheet: name, draft, change };
  return (
    <div ref={box}>
      <SheetGrid
        key={stretch}
        {...{ sheet, width, cells }}
        rows={stretches[stretch] ?? sheet.rows}
        kind={preview.kind}
        faults={preview.faults}
        onCorrect={correct}
        onPickRow={pickRow}
        onPickColumn={pickColumn}
      />
      {stretches.length > 1 && (
        <div className="actions">
          <select
            aria-label="Rows shown"
            value={stretch}
            onChange={({ currentTarget }) =>
              setTurned({ to: Number(currentTarget.value), after: sought })
            }
          >
            {stretches.map((rows, index) => (
              <option key={index} value={index}>
                Rows {rows[0]!.row} to {rows.at(-1)!.row}
              </option>
            ))}
          </select>
          {stretch < stretches.length - 1 && (
            <span className="muted">The sheet goes on to row {sheet.rows.at(-1)!.row}.</span>
          )}
        </div>
      )}
      {sheet.rowCount > sheet.rows.length && (
        <p className="muted">
          Of its {sheet.rowCount.toLocaleString('en')} rows, the first are shown here, and any with
          a fault.
        </p>
      )}
      {pickedRow && (
        <RowPicker
          {...picking}
          row={pickedRow}
          isInDoubt={isAskedAbout(pickedRow)}
          onClose={() => pickRow(null)}
        />
      )}
      {pickedColumn && (
        <MeaningPicker
          {...picking}
          preview={preview}
          column={pickedColumn}
          onClose={() => pickColumn(null)}
        />
      )}
    </div>
  );
}
