import { countBy } from 'es-toolkit';
import type { SheetColumnDto, SheetDto, SheetRowDto, SheetTableDto } from '../../preview.dto';
import type { DateReading } from '../dates/read-dates';
import type { GivenDate } from '../lines/given-date';
import type { RowRole } from '../lines/sheet-reading';
import { firstRowOf, numberOf } from '../tables/table';
import { headingKey } from '../words/heading-words';
import type { ReadSheet, ReadTable } from './read-sheet';

const LONGEST_CELL = 200;

/** A whole sheet as it was understood. */
export type SheetView = Omit<SheetDto, 'rowCount'>;

export function viewOf(
  { sheet, tables, unread }: ReadSheet,
  dates: Map<GivenDate, DateReading>,
  givenDate?: string,
): SheetView {
  const roles = new Map<number, RowRole>();
  for (const [row, role] of tables.flatMap((table) => [...table.roles])) {
    if (roles.get(row) !== 'data') roles.set(row, role);
  }
  for (const row of sheet.skippedRows) roles.set(row, 'skipped');
  const rows = sheet.rows.map(({ number, cells }): SheetRowDto => ({
    row: number,
    role: roles.get(number) ?? 'note',
    cells: cells.map((cell) => cell.slice(0, LONGEST_CELL).toWellFormed()),
  }));

  const dateOf = (given?: GivenDate | null): string | null => {
    const reading = given && dates.get(given);
    return reading && 'date' in reading ? reading.date : null;
  };
  const views: SheetTableDto[] = [];
  for (const read of tables) {
    const { offset, columns: all } = read.table;
    const isOfOneDate =
      read.groupDates.length === 0 && all.every(({ meaning }) => meaning !== 'Date');
    const date =
      isOfOneDate && read.lines.length > 0
        ? (dateOf(read.lines[0]!.date) ?? givenDate ?? null)
        : null;
    const isOfTitleAlone = read.lines.every((line) => line.date === read.lines[0]!.date);
    const view = {
      row: firstRowOf(read.table),
      date: isOfTitleAlone ? date : null,
      columns: columnsOf(read, dateOf),
    };
    const last = views.at(-1);
    const isBeside = last?.columns.every(
      ({ column }) => column <= offset || column > offset + all.length,
    );
    if (last && isBeside) joinSideways(last, view);
    else views.push(view);
  }
  return { name: sheet.name, unread, tables: views, rows };
}

/** Tables side by side show as one, with each one's date over its columns. */
function joinSideways(left: SheetTableDto, right: SheetTableDto): void {
  const dated = ({ date, columns }: SheetTableDto): SheetColumnDto[] =>
    columns.map((column) => ({ ...column, under: column.under ?? (column.heading ? date : null) }));
  left.columns = [...dated(left), ...dated(right)].sort((a, b) => a.column - b.column);
  left.date = null;
}

function columnsOf(
  { table, groupDates }: ReadTable,
  dateOf: (given?: GivenDate) => string | null,
): SheetColumnDto[] {
  const keyOf = ({ heading, group }: (typeof table.columns)[number]): string =>
    `${group?.place} ${headingKey(heading)}`;
  const counts = countBy(table.columns, keyOf);
  const inGroups = new Set(table.columns.flatMap(({ group, heading }) => (group ? heading : [])));
  const byColumn = new Map(groupDates.map((date) => [date.place.columnNumber, date]));
  return table.columns.map((column) => {
    const { heading, meaning, origin, group } = column;
    const isItsOwn =
      heading !== '' &&
      heading.length <= 100 &&
      heading !== group?.text &&
      !/\d.*\D.*\d/.test(heading);
    return {
      column: numberOf(table, column),
      heading,
      meaning: meaning ?? 'Not read',
      under: group && (dateOf(byColumn.get(numberOf(table, group))) ?? group.text),
      byHeading:
        isItsOwn && counts[keyOf(column)] === 1 && (group !== null || !inGroups.has(heading)),
      isRemembered: origin === 'memory',
    };
  });
}
