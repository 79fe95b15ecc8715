import { tidyText } from '../../../../../platform/http/fields';
import type { Row, Sheet } from '../../../../../platform/sheets/sheet';
import type { Meaning } from '../meanings';
import type { LayoutSettings } from '../settings';
import type { SheetChoices } from '../tables/find-tables';
import type { Vocabulary } from '../words/vocabulary';

/** What people type to draw a line under or around a list. */
const RULING = /^[\s`~=_*+:|-]*$/;

/** Longer than any that is accepted, so a cut one is still a fault. A cell can be copied into many lines. */
const LONGEST_CELL = 300;

export interface PreparedSheet extends Sheet {
  /** `rows` without ruled lines, and without those that the secretary leaves out. */
  rowsToRead: Row[];
  skippedRows: Set<number>;

  isSkipped: boolean;
  choices: SheetChoices;
}

/** A sheet with its text tidied, and with the secretary's corrections in place. */
export function prepareSheet(
  sheet: Sheet,
  { query, choices }: LayoutSettings,
  words: Vocabulary,
): PreparedSheet {
  const name = sheet.name === null ? null : tidyText(sheet.name);
  const own = <Choice extends { sheet?: string }>(all: Choice[] = []): Choice[] =>
    all.filter((choice) => (choice.sheet ?? null) === name);
  const rowsThatAre = (meaning: string): Set<number> =>
    new Set(own(choices.rows).flatMap((choice) => (choice.meaning === meaning ? choice.row : [])));

  const rows = sheet.rows.map(({ number, cells }) => ({ number, cells: cells.map(tidyCell) }));
  const corrections = own(choices.cells);
  const byNumber = new Map(corrections.length > 0 ? rows.map((row) => [row.number, row]) : []);
  for (const { row, column, text } of corrections) {
    const cells = byNumber.get(row)?.cells;
    if (!cells) continue;
    while (cells.length < column) cells.push('');
    cells[column - 1] = tidyText(text);
  }

  const skippedRows = rowsThatAre('skip');
  const columns = own(choices.columns).flatMap(({ column, meaning }): [number, Meaning][] =>
    column && words.allows(meaning) ? [[column, meaning]] : [],
  );
  return {
    ...sheet,
    name,
    rows,
    rowsToRead: rows.filter(
      ({ number, cells }) => !skippedRows.has(number) && !cells.every((cell) => RULING.test(cell)),
    ),
    skippedRows,

    isSkipped: name !== null && (query.skipSheet ?? []).includes(name),
    choices: {
      headingRows: rowsThatAre('headings'),
      dataRows: rowsThatAre('data'),
      columns: new Map(columns),
    },
  };
}

/** Most cells are figures, which need none. */
function tidyCell(cell: string): string {
  return /^\w{0,20}$/.test(cell) ? cell : tidyText(cell).slice(0, LONGEST_CELL);
}
