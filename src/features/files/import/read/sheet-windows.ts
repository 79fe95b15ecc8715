import { chunk, sumBy, uniq } from 'es-toolkit';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import type { SheetView } from '../layout/sheets/sheet-view';
import { MOST_HEADING_ROWS } from '../layout/tables/find-blocks';
import type { SheetDto, SheetRowDto, SheetTableDto } from '../preview.dto';

// A preview shows the start of each sheet, and the rows that need the secretary's eye.

const ROWS_IN_A_BATCH = 100;
const OPENING_ROWS = { least: 20, most: 500 };
/** For all the sheets' openings together, and as many again for the rows that are marked. */
const MOST_CELLS = 40_000;
const MOST_MARKED = 300;

interface ViewedRow extends SheetRowDto {
  /** The row at which its table starts. */
  under: number;
  /** Where one starts here. */
  table?: SheetTableDto;
}

/** In batches of JSON, of which the server's thread opens only those that it shows. */
export interface PackedView extends Omit<SheetDto, 'tables' | 'rows'> {
  width: number;
  batches: { lastRow: number; json: string }[];
}

export function packView({ name, unread, tables, rows }: SheetView): PackedView {
  const starting = new Map(tables.map((table) => [table.row, table]));
  let under = 0;
  const viewed = rows.map((row): ViewedRow => {
    const table = starting.get(row.row);
    under = table?.row ?? under;
    return { ...row, under, table };
  });
  return {
    name,
    unread,
    rowCount: rows.length,
    width: rows.reduce((most, { cells }) => Math.max(most, cells.length), 1),
    batches: chunk(viewed, ROWS_IN_A_BATCH).map((some) => ({
      lastRow: some.at(-1)!.row,
      json: JSON.stringify(some),
    })),
  };
}

export async function sheetWindows(
  views: PackedView[],
  marked: { sheet?: string; row?: number }[],
): Promise<SheetDto[]> {
  const widths = sumBy(views, ({ width }) => width);
  const opening = Math.min(
    Math.max(Math.floor(MOST_CELLS / widths), OPENING_ROWS.least),
    OPENING_ROWS.most,
  );
  const sheets: SheetDto[] = [];
  let room = MOST_CELLS;
  await forEachInSlices(views, (view) => {
    const own = marked.flatMap(({ sheet = null, row }) => (sheet === view.name && row ? row : []));
    const rows = uniq(own).slice(0, Math.min(MOST_MARKED, Math.max(room, 0) / view.width));
    room -= rows.length * view.width;
    sheets.push(windowOn(view, opening, rows));
  });
  return sheets;
}

function windowOn(
  { name, unread, rowCount, batches }: PackedView,
  opening: number,
  marked: number[],
): SheetDto {
  const opened = new Map<number, ViewedRow[]>();
  const open = (index: number): ViewedRow[] => {
    if (!opened.has(index))
      opened.set(index, JSON.parse(batches[index]?.json ?? '[]') as ViewedRow[]);
    return opened.get(index)!;
  };
  const from = (number: number, count: number): ViewedRow[] => {
    const first = batches.findIndex(({ lastRow }) => lastRow >= number);
    const rows: ViewedRow[] = [];
    for (let index = first; first >= 0 && index < batches.length && rows.length < count; index++) {
      rows.push(...open(index).filter(({ row }) => row >= number));
    }
    return rows.slice(0, count);
  };

  const wanted = [...from(1, opening), ...marked.flatMap((number) => from(number, 1))];
  const headings = uniq(wanted.map(({ under }) => under)).flatMap((number) =>
    from(number, MOST_HEADING_ROWS).filter(({ role, table }) => role === 'headings' || table),
  );
  const shown = uniq([...wanted, ...headings]).sort((a, b) => a.row - b.row);
  return {
    name,
    unread,
    rowCount,
    tables: shown.flatMap(({ table }) => table ?? []),
    rows: shown.map(({ row, role, cells }) => ({ row, role, cells })),
  };
}
