import { tidyText } from '../../platform/http/fields';
import { Problem } from '../../platform/http/problem';
import { FILE_LIMITS, type Sheet } from '../../platform/sheets/sheet';
import { readSpreadsheet } from '../../platform/sheets/spreadsheets';
import { Faults } from './faults';
import { Header, HEADING_WORDS, type Heading, type NamedHeading } from './headings';
import { paced } from './paced';

/** A row under its headings. */
export interface Line {
  sheet: string | null;
  number: number;
  header: Header;
  cells: string[];
}

export interface Layout {
  columns: readonly NamedHeading[];
  isHeader: (header: Header) => boolean;
  /** The columns that it needs, in words. */
  needs: string;
}

export interface FileLines {
  lines: Line[];
  ignoredColumns: string[];
}

export function textAt(line: Line, heading: Heading): string {
  const cell = line.header.cellOf(line.cells, heading);
  return cell && tidyText(cell);
}

/** Every sheet is read, or is named as a fault: none is passed over unless the secretary says so. */
export async function readLines(
  file: Uint8Array,
  layout: Layout,
  skipped: string[] = [],
): Promise<FileLines> {
  const sheets = (await readSpreadsheet(file, HEADING_WORDS)).filter(
    ({ name, rows }) => rows.length > 0 && !skipped.includes(tidyText(name ?? '')),
  );
  const faults = new Faults();
  if (sheets.length === 0) faults.add({ detail: 'The file has no rows.' });
  const lines: Line[] = [];
  const headers: Header[] = [];
  for (const sheet of sheets) headers.push(...(await readSheet(sheet, layout, lines, faults)));
  if (lines.length > FILE_LIMITS.rows) {
    throw Problem.tooLarge(
      `A file has ${FILE_LIMITS.rows.toLocaleString('en')} rows at most. Split it.`,
    );
  }
  faults.refuseIfAny();
  return { lines, ignoredColumns: [...new Set(headers.flatMap(({ ignored }) => ignored))] };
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
  await paced(rows, ({ number, cells }) => {
    const candidate =
      cells.some((cell) => /name|player/i.test(cell)) && new Header(cells, layout.columns);
    const header = headers.at(-1);
    if (candidate && layout.isHeader(candidate)) {
      headers.push(candidate);
      for (const fault of candidate.faults) faults.add({ ...where, row: number, ...fault });
    } else if (header && cells.slice(header.cells.length).some((cell) => cell.trim())) {
      const detail =
        'The row has more cells than the headings. Is a comma missing its quotation marks?';
      faults.add({ ...where, row: number, detail });
    } else if (header) {
      lines.push({ sheet: name, number, header, cells });
    }
  });
  if (headers.length === 0) {
    const advice = name === null ? '' : ' If the sheet is not to be read, name it in skipSheet.';
    faults.add({ ...where, detail: `No row has the headings: ${layout.needs}.${advice}` });
  }
  return headers;
}
