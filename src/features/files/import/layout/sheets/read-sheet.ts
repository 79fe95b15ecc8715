import type { Row } from '../../../../../platform/sheets/sheet';
import type { SheetDto } from '../../preview.dto';
import type { FileFault } from '../file-fault';
import type { DraftLine, GivenDate } from '../lines/given-date';
import { readHonoursLines } from '../lines/honours-lines';
import { readResultLines } from '../lines/result-lines';
import { readRosterLines } from '../lines/roster-lines';
import {
  cellAt,
  emptyReading,
  placeOf,
  type SheetContext,
  type TableReading,
} from '../lines/sheet-reading';
import { Titles } from '../lines/titles';
import { findTables } from '../tables/find-tables';
import {
  columnFor,
  filledIn,
  gameOf,
  isName,
  isScore,
  isSplitDate,
  labelOf,
  type Table,
} from '../tables/table';
import { wholeNumberIn } from '../words/figures';
import type { Vocabulary } from '../words/vocabulary';
import type { PreparedSheet } from './prepare-sheet';

/** No game scores less, but for a slip. A smaller figure in a title is a count. */
const LEAST_LIKE_A_SCORE = 20;

export interface ReadTable extends TableReading<DraftLine> {
  /** Whether it has the columns that its kind of file needs. */
  isUnderstood: boolean;
  /** What its titles, or the sheet's name, give. */
  titleDate: GivenDate | null;
  hasOwnTitleDate: boolean;
  /** Others that could be meant: in its other titles, or for a sheet's one table in the sheet's name. */
  rivalDates: GivenDate[];
}

export interface ReadSheet {
  sheet: PreparedSheet;
  tables: ReadTable[];
  unread: SheetDto['unread'];
  faults: FileFault[];
}

export function readSheet(
  sheet: PreparedSheet,
  words: Vocabulary,
  count: SheetContext['count'],
): ReadSheet {
  const read: ReadSheet = { sheet, tables: [], unread: null, faults: [] };
  if (sheet.isHidden || sheet.isSkipped)
    return { ...read, unread: sheet.isHidden ? 'hidden' : 'skipped' };

  const context = { sheet, words, count, dataRows: sheet.choices.dataRows };
  const titles = new Titles(sheet);
  const sums = new Map<number, number>();
  const tables = findTables(sheet.rowsToRead, words, sheet.choices);
  for (const table of tables) {
    const before = titles.date;
    const known = tables.length === 1 ? 0 : titles.dates.length;
    for (const row of [...table.titles, ...datesAmongHeadings(table, words)])
      titles.read(row, table.offset);
    const dated = {
      titleDate: titles.date,
      rivalDates: titles.dates.slice(known, -1),
      hasOwnTitleDate: titles.date !== before || read.tables.length === 0,
    };
    const isUnderstood = hasWhatItNeeds(table, words);
    const reading = isUnderstood
      ? readTable(context, table, titles, sums)
      : emptyReading<DraftLine>(table);
    read.tables.push({ ...reading, ...dated, isUnderstood });
  }
  return read;
}

/** A date in a corner, or beside the headings, is a title. */
function datesAmongHeadings({ headings, columns }: Table, words: Vocabulary): Row[] {
  if (columns.some(({ group, meaning }) => group?.gives === 'Date' || meaning === 'Date'))
    return [];
  return headings.map(({ number, cells }) => ({
    number,
    cells: cells.map((cell) => (words.isDate(cell) ? cell : '')),
  }));
}

function hasWhatItNeeds({ columns }: Table, { kind }: Vocabulary): boolean {
  const hasNames = columns.some(
    ({ meaning, group }) => isName(meaning) || (group && group.gives !== 'Date'),
  );
  if (kind === 'players') return hasNames;
  if (kind === 'honours')
    return hasNames && columns.some(({ meaning }) => meaning?.startsWith('Year'));
  return hasNames && columns.some(({ meaning }) => isScore(meaning));
}

function readTable(
  context: SheetContext,
  table: Table,
  titles: Titles,
  sums: Map<number, number>,
): TableReading<DraftLine> {
  const { kind } = context.words;
  if (kind !== 'results') {
    const reading = (kind === 'players' ? readRosterLines : readHonoursLines)(context, table);
    return { ...reading, lines: reading.lines.map((line) => ({ ...line, date: null })) };
  }
  const reading = readResultLines(context, table, titles, sums);
  const above = table.titles.filter((row) => isLikeAResult(context, table, row));
  const reason = 'This looks like a result, but stands above the headings.';
  const faults = [...above.map(({ number }) => ({ row: number, reason })), ...unheadedGames(table)];
  return { ...reading, faults: [...faults, ...reading.faults] };
}

export function isLikeAScore(text: string): boolean {
  const figure = wholeNumberIn(text) ?? 0;
  return figure >= LEAST_LIKE_A_SCORE && figure < 10_000;
}

function isLikeAResult({ words }: SheetContext, { columns }: Table, row: Row): boolean {
  const name = cellAt(
    row,
    columns.find(({ meaning }) => isName(meaning)),
  );
  const date = columnFor(columns, 'Date');
  if (isSplitDate(row)) return false;
  if (
    words.kindOf(name) !== 'text' ||
    words.summaryIn(name) ||
    (date && !/\d/.test(cellAt(row, date)))
  )
    return false;
  const scores = columns.filter(
    (column) => isScore(column.meaning) && isLikeAScore(cellAt(row, column)),
  );
  return scores.length > (date || filledIn(row).length > 2 ? 0 : 1);
}

/** Figures right after a game's, with no heading or a strange one, would be a lost game. */
function unheadedGames(table: Table): FileFault[] {
  const { columns, body } = table;
  const hasTotal = columns.some(
    ({ meaning, contents }) => meaning === 'Total' && contents.figures > 0,
  );
  return columns.flatMap((column) => {
    const before = columns[column.place - 1];
    if (column.meaning !== null || !gameOf(before?.meaning ?? null)) return [];
    const rows = body.filter((row) => isLikeAScore(cellAt(row, column)));
    // Under a heading of their own they may be anything, and a Total would show that they count.
    const isLikeAGame = (row: Row): boolean =>
      wholeNumberIn(cellAt(row, column))! < 2 * (wholeNumberIn(cellAt(row, before)) ?? 0);
    const isNamed = column.heading !== '' && !column.group;
    if (
      !rows[0] ||
      (isNamed && (hasTotal || rows.filter(isLikeAGame).length * 2 <= column.contents.figures))
    )
      return [];
    const cause = `The figures in ${labelOf(table, column)} could be a game's.`;
    return [
      {
        ...placeOf(table, rows[0], column),
        reason: { code: 'columns-not-understood', cause } as const,
      },
    ];
  });
}
