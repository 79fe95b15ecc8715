import type { Row } from '../../../../../platform/sheets/sheet';
import type { SheetDto } from '../../preview.dto';
import type { FileFault } from '../file-fault';
import type { DraftLine, GivenDate } from '../lines/given-date';
import { readHonoursLines } from '../lines/honours-lines';
import { readResultLines } from '../lines/result-lines';
import { readRosterLines } from '../lines/roster-lines';
import { emptyReading, type SheetContext, type TableReading } from '../lines/sheet-reading';
import { resultsAboveHeadings, unheadedGames } from '../lines/stray-scores';
import { Titles } from '../lines/titles';
import { findTables } from '../tables/find-tables';
import { isName, isScore, type Table } from '../tables/table';
import { headsGuests } from '../words/title-words';
import type { Vocabulary } from '../words/vocabulary';
import type { PreparedSheet } from './prepare-sheet';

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
    for (const row of [...table.titles, ...titlesAmongHeadings(table, words)])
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

/** A date, or "Guests", in a corner or beside the headings is a title. */
function titlesAmongHeadings({ headings, columns }: Table, words: Vocabulary): Row[] {
  const hasDates = columns.some(
    ({ group, meaning }) => group?.gives === 'Date' || meaning === 'Date',
  );
  const isTitle = (cell: string, place: number): boolean =>
    (!hasDates && words.isDate(cell)) ||
    (isName(columns[place]!.meaning) && headsGuests(cell) !== null);
  return headings.map(({ number, cells }) => ({
    number,
    cells: cells.map((cell, place) => (isTitle(cell, place) ? cell : '')),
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
  const stray = [...resultsAboveHeadings(table, context.words), ...unheadedGames(table)];
  return { ...reading, faults: [...stray, ...reading.faults] };
}
