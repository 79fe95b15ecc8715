import { takeWhile } from 'es-toolkit';
import { tidyText } from '../../../../platform/http/fields';
import { FILE_LIMITS, type Row, type Sheet } from '../../../../platform/sheets/sheet';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { inThread } from '../../../../platform/threads/off-thread';
import { refuseIfOver } from '../limits';
import { Faults, type FileReason } from './faults';
import { Header, namesAPlayer, type Heading, type Line, type NamedHeading } from './headings';
import type { readFile } from './read-file';

const readInThread = inThread<typeof readFile>('features/files/import/read/read-file', 'readFile');

/** What people type to draw a line under or around a list. */
const RULING = /^[\s`~=_*+:|-]*$/;

export interface Layout {
  columns: readonly NamedHeading[];
  isHeader: (header: Header) => boolean;
  /** A sheet with no headings and no such row is taken for notes. */
  mayHoldData: (cells: string[]) => boolean;
  /** The columns that it needs, in words. */
  needs: string;
}

export interface FileLines {
  lines: Line[];
  ignoredColumns: string[];
  ignoredSheets: string[];
}

export function textAt(line: Line, heading: Heading): string {
  const cell = line.header.cellOf(line.cells, heading);
  return cell && tidyText(cell);
}

/** A sheet that may hold data is read, or is a fault, unless the secretary says to skip it. */
export async function readLines(
  clubId: string,
  file: Uint8Array,
  layout: Layout,
  skipped: string[] = [],
): Promise<FileLines> {
  const filled = await readFilledSheets(clubId, file, layout);
  const wanted = filled.filter(({ name }) => !skipped.includes(tidyText(name ?? '')));
  const withData: Sheet[] = [];
  for (const sheet of wanted) if (await mayHoldData(sheet, layout)) withData.push(sheet);
  const sheets = withData.length > 0 ? withData : wanted;
  const faults = new Faults();
  if (sheets.length === 0) faults.add({ reason: 'The file has no rows.' });
  const lines: Line[] = [];
  const headers: Header[][] = [];
  for (const sheet of sheets) headers.push(await readSheet(sheet, layout, lines, faults));
  refuseIfOver(lines.length, FILE_LIMITS.rows, 'rows');
  faults.refuseIfAny();
  return {
    lines,
    ignoredColumns: [...new Set(headers.flat().flatMap(({ ignored }) => ignored))],
    ignoredSheets: filled.filter((sheet) => !sheets.includes(sheet)).map(({ name }) => name!),
  };
}

async function readFilledSheets(
  clubId: string,
  file: Uint8Array,
  layout: Layout,
): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  for (const { name, batches } of await readInThread(
    clubId,
    file,
    layout.columns.includes('Game'),
  )) {
    const rows: Row[] = [];
    await forEachInSlices(batches, (batch) => rows.push(...(JSON.parse(batch) as Row[])));
    if (rows.length > 0) sheets.push({ name, rows });
  }
  return sheets;
}

async function mayHoldData({ rows }: Sheet, layout: Layout): Promise<boolean> {
  let isFound = false;
  await forEachInSlices(rows, ({ cells }) => {
    isFound ||= layout.mayHoldData(cells) || headerIn(cells, layout) !== null;
  });
  return isFound;
}

function headerIn(cells: string[], layout: Layout): Header | null {
  if (!namesAPlayer(cells)) return null;
  const header = new Header(cells, layout.columns);
  return layout.isHeader(header) ? header : null;
}

/** Rows above the headings are titles. Headings can come again lower down, with other columns. */
async function readSheet(
  { name, rows }: Sheet,
  layout: Layout,
  lines: Line[],
  faults: Faults,
): Promise<Header[]> {
  const where = name === null ? {} : { sheet: name };
  const headers: Header[] = [];
  await forEachInSlices(rows, ({ number, cells }) => {
    if (cells.every((cell) => RULING.test(cell))) return;
    const candidate = headerIn(cells, layout);
    const header = headers.at(-1);
    if (candidate) {
      headers.push(candidate);
      for (const fault of candidate.faults) faults.add({ ...where, row: number, ...fault });
    } else if (header && cells.slice(header.cells.length).some((cell) => cell.trim())) {
      const reason =
        'The row has more cells than the headings. Is a comma missing its quotation marks?';
      faults.add({ ...where, row: number, reason });
    } else if (header) {
      lines.push({ sheet: name, number, header, cells });
      for (const reason of unheadedFaults(header, cells, layout))
        faults.add({ ...where, row: number, reason });
    }
  });
  const [first] = headers;
  for (const row of first ? resultsAbove(first, rows, layout) : []) {
    const reason = 'This looks like a result, but stands above the headings.';
    faults.add({ ...where, row: row.number, reason });
  }
  if (!first) {
    const { needs } = layout;
    const reason: FileReason =
      name === null
        ? `No row has the headings: ${needs}.`
        : { code: 'sheet-without-headings', sheet: name, needs };
    faults.add({ ...where, reason });
  }
  return headers;
}

function resultsAbove(header: Header, rows: Sheet['rows'], layout: Layout): Sheet['rows'] {
  const titles = takeWhile(rows, ({ cells }) => cells !== header.cells);
  return titles.filter(({ cells }) => {
    const hasDate = /\d/.test(header.cellOf(cells, 'Date'));
    return hasDate && header.cellOf(cells, 'Player').trim() && layout.mayHoldData(cells);
  });
}

/** A column with no heading is noted as not read. Figures in one right after a game's are a lost game. */
function unheadedFaults(header: Header, cells: string[], layout: Layout): string[] {
  return cells.flatMap((cell, place) => {
    if (header.cells[place]?.trim() !== '' || !cell.trim()) return [];
    const column = `column ${place + 1} (no heading)`;
    if (!header.ignored.includes(column)) header.ignored.push(column);
    return header.followsAGame(place) && layout.mayHoldData([cell])
      ? [`There is a figure in ${column}. Give it a heading.`]
      : [];
  });
}
