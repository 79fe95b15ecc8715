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
  countCards: SheetContext['countCards'],
): ReadSheet {
  const read: ReadSheet = { sheet, tables: [], unread: null, faults: [] };
  if (sheet.isHidden || sheet.isSkipped)
    return { ...read, unread: sheet.isHidden ? 'hidden' : 'skipped' };

  const context = { sheet, words, countCards };
  const titles = new Titles(sheet);
  const sums = new Map<number, number>();
  const tables = findTables(sheet.rowsToRead, words, sheet.choices);
  for (const table of tables) {
    const before = titles.date;
    const known = tables.length === 1 ? 0 : titles.dates.length;
    for (const row of table.titles) titles.read(row, table.offset);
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

function hasWhatItNeeds({ columns }: Table, { kind }: Vocabulary): boolean {
  const hasNames = columns.some(
    ({ meaning, group }) => isName(meaning) || (group && group.gives !== 'Date'),
  );
  if (kind === 'players') return hasNames;
  if (kind === 'honours') return hasNames && columnFor(columns, 'Year') !== undefined;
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

/** Figures with no heading, right after a game's, would be a lost game. */
function unheadedGames(table: Table): FileFault[] {
  const { columns, body } = table;
  return columns.flatMap((column) => {
    const isOpen = column.meaning === null && (!column.heading || column.group);
    const followsAGame = isOpen && gameOf(columns[column.place - 1]?.meaning ?? null) !== null;
    const row = followsAGame && body.find((each) => isLikeAScore(cellAt(each, column)));
    if (!row) return [];
    const cause = `There is a figure in ${labelOf(table, column)}.`;
    return [
      {
        ...placeOf(table, row, column),
        reason: { code: 'columns-not-understood', cause } as const,
      },
    ];
  });
}
