import { groupBy, sum } from 'es-toolkit';
import { UNSAVED_FORMULA, type Row } from '../../../../../platform/sheets/sheet';
import { isErrorValue } from '../../../../../platform/sheets/spoilt-text';

import { clip, type FileFault } from '../file-fault';
import { standsWithoutScore, type Heading, type Line, type LineShape } from '../line';
import {
  columnFor,
  filledIn,
  labelOf,
  numberOf,
  type Column,
  type Group,
  type Table,
  placeOf,
} from '../tables/table';
import { dateIn, serialDateIn } from '../words/date-words';
import { meansNotPlayed, NIL, scoreIn } from '../words/figures';
import { cupIn, gamesStatedIn } from '../words/title-words';
import { ColumnSums } from './column-sums';
import { fillDown } from './fill-down';
import type { DraftLine, GivenDate } from './given-date';
import { numberGames, scoresOf } from './line-scores';
import { RowSorter, type PlayerRow } from './row-sorter';
import {
  cellAt,
  emptyReading,
  overrunFault,
  shapeOf,
  textsOf,
  type SheetContext,
  type TableReading,
} from './sheet-reading';
import type { Titles } from './titles';

/** The columns that make one line of each row: a night's, a player's, or a whole list's. */
interface Part {
  columns: Column[];
  shape: LineShape;
  /** What its heading says. */
  texts: Line['texts'];
  date: GivenDate | null;
}

/** Reduces a table of any layout to a line for each player at each night. */
export function readResultLines(
  context: SheetContext,
  table: Table,
  titles: Titles,
  sheetSums: Map<number, number>,
): TableReading<DraftLine> {
  const reading = emptyReading<DraftLine>(table);
  const sums = new ColumnSums(table, sheetSums);
  const { playerRows, summaries, doubtful, gamesRow } = new RowSorter(context, table, titles, sums);
  const dateColumn = columnFor(table.columns, 'Date');
  const undated = fillDown(playerRows, (dateColumn?.contents.dates ?? 0) > 0);
  const parts = partsOf(context, table, titles, gamesRow);

  reading.groupDates = parts.flatMap(({ date }) => date ?? []);

  for (const playerRow of playerRows) {
    const { row } = playerRow;
    const overrun = overrunFault(context, table, row);
    const lines = overrun ? [] : parts.flatMap((part) => lineOf(context, playerRow, part) ?? []);
    context.count(lines.flatMap(scoresOf).length);
    if (lines.length > 0 || overrun) reading.roles.set(row.number, 'data');
    if (overrun) reading.faults.push(overrun);
    else reading.faults.push(...grandTotalFaults(table, row, lines));
    if (lines.length > 0 && undated.has(playerRow)) {
      reading.faults.push({ ...placeOf(table, row, dateColumn!), reason: 'The date is missing.' });
    } else {
      reading.lines.push(...lines);
    }
  }
  for (const row of doubtful.filter(({ number }) => !context.dataRows.has(number))) {
    const label = clip(filledIn(row)[0]!);
    reading.faults.push({ row: row.number, reason: { code: 'row-not-understood', label } });
  }
  for (const { number } of summaries) reading.roles.set(number, 'summary');
  reading.summaries = summaries.flatMap(
    (row) => filledIn(row).find((cell) => context.words.kindOf(cell) === 'text') ?? [],
  );
  reading.faults = reading.faults.concat(sums.faults());
  numberGames(reading);
  return reading;
}

function partsOf(
  context: SheetContext,
  table: Table,
  titles: Titles,
  gamesRow: Row | null,
): Part[] {
  const shared = table.columns.filter(({ group }) => !group);
  const grouped = groupBy(
    table.columns.filter(({ group }) => group),
    ({ group }) => group!.place,
  );
  if (shared.length === table.columns.length) {
    return [{ columns: [], shape: shapeOf(table, shared), texts: {}, date: null }];
  }
  return Object.values(grouped).map((columns): Part => {
    const group = columns[0]!.group!;
    const shape = shapeOf(table, [...shared, ...columns]);
    if (group.gives === 'Player')
      return { columns, shape, texts: { Player: group.text }, date: null };

    const headings = table.headings.map(({ cells }) => cells[group.place] ?? '').join(', ');
    const inRow = gamesRow && columns.map((column) => cellAt(gamesRow, column)).find(Boolean);
    const texts = {
      Tournament: cupIn(headings) ?? undefined,
      Games: inRow || (gamesStatedIn(headings, true) ?? undefined),
    };
    return {
      columns,
      shape,
      texts,
      date: dateOfGroup(context, table, table.columns[group.place]!, group, titles),
    };
  });
}

function dateOfGroup(
  { sheet }: SheetContext,
  table: Table,
  column: Column,
  { text, row }: Group,
  { years }: Titles,
): GivenDate {
  const written = serialDateIn(text, sheet.countsFrom1904) ?? dateIn(text);
  const place = {
    row,
    column: text || labelOf(table, column),
    columnNumber: numberOf(table, column),
  };
  return { text, written, years, place };
}

/** Null where nothing was played. */
function lineOf(
  { sheet }: SheetContext,
  { row, texts: shared, date, titles }: PlayerRow,
  part: Part,
): DraftLine | null {
  const { shape, columns } = part;
  if (columns.length > 0 && !columns.some((column) => cellAt(row, column))) return null;
  const texts = { ...shared, ...textsOf(row, columns) };
  for (const [heading, text] of Object.entries(part.texts) as [Heading, string | undefined][]) {
    if (text) texts[heading] ??= text;
  }
  // With a row for each game, a grid's cell is that game's score.
  if (texts.Game && columns.length > 0 && shape.games.length === 0 && !texts.Score)
    [texts.Score, texts.Total] = [texts.Total, undefined];
  if (!keepPlayed(texts, shape) && !standsWithoutScore(texts)) return null;

  const isOfTitle = !part.date && !shared.Date;
  if (titles.cup && isOfTitle) texts.Tournament ??= titles.cup;
  if (titles.games) texts.Games ??= titles.games;
  if (titles.areGuests) texts.Guest ??= 'yes';
  delete texts.Date;
  return { sheet: sheet.name, number: row.number, shape, texts, date: part.date ?? date };
}

/** Takes out the games that were not played, and says whether any is left. */
function keepPlayed(texts: Line['texts'], shape: LineShape): boolean {
  // Beside its games a Total is only a check, and a formula fails on a DNP among them.
  const isBroken = texts.Total === UNSAVED_FORMULA || isErrorValue(texts.Total ?? '');
  if (isBroken && shape.games.length > 0) delete texts.Total;
  if (meansNotPlayed(texts.Points ?? '')) delete texts.Points;

  let isPlayed = false;
  for (const heading of scoreHeadings(shape)) {
    const text = texts[heading];
    if (text === undefined) continue;
    if (scoreIn(text) === 0 && text.toLowerCase() !== NIL) delete texts[heading];
    else isPlayed = true;
  }
  return isPlayed;
}

function scoreHeadings({ games }: LineShape): Heading[] {
  return ['Score', 'Total', ...games.map((game) => `Game ${game}` as const)];
}

function grandTotalFaults(table: Table, row: Row, lines: Line[]): FileFault[] {
  const column = columnFor(table.columns, 'Grand total');
  const stated = column ? scoreIn(cellAt(row, column)) : null;
  if (!column || !stated) return [];
  const scores = lines.flatMap(scoresOf);
  const ours = sum(scores.map((score) => score ?? 0));
  if (scores.includes(null) || ours === stated) return [];
  const reason = `The sheet's total is ${stated}, but the row adds up to ${ours}.`;
  return [{ ...placeOf(table, row, column), reason }];
}
