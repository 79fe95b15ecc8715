import { tidyText } from '../../../../../platform/http/fields';
import type { Row, Sheet } from '../../../../../platform/sheets/sheet';
import { holdsLists, LONGEST_CELL, LONGEST_LIST } from '../long-cells';
import type { Meaning } from '../meanings';
import type { LayoutSettings } from '../settings';
import type { SheetChoices } from '../tables/find-tables';
import type { Vocabulary } from '../words/vocabulary';

/** What people type to draw a line under or around a list. */
const RULING = /^[\s`~=_*+:|-]*$/;

/** Where the headings of columns of lists are looked for. */
const OPENING_ROWS = 10;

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

  const rows = tidyRows(sheet.rows, words);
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

function tidyRows(rows: Row[], words: Vocabulary): Row[] {
  const opening = words.kind === 'results' ? rows.slice(0, OPENING_ROWS) : [];
  const ofLists = new Set(
    opening.flatMap(({ cells }) =>
      cells.flatMap((cell, place) => (holdsLists(words.meaningOf(tidyCell(cell))) ? place : [])),
    ),
  );
  return rows.map(({ number, cells }) => ({
    number,
    cells: cells.map((cell, place) => tidyCell(cell, ofLists.has(place))),
  }));
}

/** Most cells are figures, which need none. */
function tidyCell(cell: string, isList = false): string {
  if (/^\w{0,20}$/.test(cell)) return cell;
  return tidyText(cell).slice(0, isList ? LONGEST_LIST : LONGEST_CELL);
}
