import type { Row } from '../../../../../platform/sheets/sheet';
import type { Line } from '../line';
import {
  columnFor,
  filledIn,
  gameOf,
  isScore,
  isSplitDate,
  type Column,
  type Table,
  placeOf,
} from '../tables/table';

import { gameIn } from '../words/heading-words';
import type { Summary } from '../words/summary-words';
import { withoutListMark } from '../words/title-words';
import type { ColumnSums } from './column-sums';
import { dateInCell, type GivenDate } from './given-date';
import { cellAt, textsOf, type SheetContext } from './sheet-reading';
import { SummaryRows, type Above } from './summary-rows';
import type { Titles } from './titles';

const DITTO = /^(["“”〃]|''|do\.?|ditto)$/i;

/** A row that is one player's, or in a grid of players one night's. It may have no figure. */
export interface PlayerRow {
  row: Row;
  /** Of the columns outside any group. */
  texts: Line['texts'];
  /** The last one given, in its own row or above. */
  date: GivenDate | null;
  hasOwnDate: boolean;
  /** What the titles above it say. */
  titles: Pick<Titles, 'cup' | 'games' | 'areGuests'>;
}

/** Sorts a table's rows into results, titles and summaries. */
export class RowSorter {
  readonly playerRows: PlayerRow[] = [];
  readonly summaries: Row[] = [];
  /** In a grid, those under its last totals: a late player's, or a summary with a label that is not known. */
  doubtful: Row[] = [];
  /** In a grid, a row above the results that gives each night's count of games. */
  gamesRow: Row | null = null;

  private readonly summaryRows: SummaryRows;
  private readonly shared: Column[];
  private readonly scores: Column[];
  private readonly dateColumn?: Column;
  private readonly hasPlayersAcross: boolean;
  private readonly hasNightsAcross: boolean;
  private readonly datesSeen = new Set<string>();
  private date: GivenDate | null;
  private above: { row: Row; is: Above } | null = null;
  /** Whether a summary has closed the results, and no title has opened more. */
  private isUnderSummary = false;

  constructor(
    private readonly context: SheetContext,
    private readonly table: Table,
    private readonly titles: Titles,
    private readonly sums: ColumnSums,
  ) {
    const { columns, body } = table;
    this.summaryRows = new SummaryRows(table, context.words, sums);
    this.shared = columns.filter(({ group }) => !group);
    this.scores = columns.filter(({ meaning }) => isScore(meaning));
    this.dateColumn = columnFor(this.shared, 'Date');
    this.hasPlayersAcross = columns.some(({ group }) => group?.gives === 'Player');
    this.hasNightsAcross = columns.some(({ group }) => group?.gives === 'Date');
    this.date = titles.date;
    for (const [index, row] of body.entries()) this.sort(row, body[index + 1]);
  }

  private sort(row: Row, next?: Row): void {
    const texts = this.textsOf(row);
    const summary = this.context.dataRows.has(row.number) ? null : this.summaryOf(row, texts, next);
    if (!summary && this.isTitle(row, texts)) return this.readTitle(row);

    const { date } = this;
    const hasOwnDate = this.readDate(row, texts);
    if (this.date?.text !== date?.text) this.startNight();
    if (hasOwnDate) this.endGuestsAt(this.date!.text);
    if (summary) return this.addSummary(row, summary);

    this.titles.isUsed = true;
    const { cup, games, areGuests } = this.titles;

    this.playerRows.push({
      row,
      texts,
      date: this.date,
      hasOwnDate,
      titles: { cup, games, areGuests },
    });
    if (this.isUnderSummary && this.hasNightsAcross && this.hasFigures(row))
      this.doubtful.push(row);
    this.above = { row, is: 'results' };
    this.sums.add(row);
  }

  private summaryOf(row: Row, texts: Line['texts'], next?: Row): Summary | null {
    const said = this.summaryRows.byLabel(row, texts);
    if (said || texts.Game || !this.hasFigures(row)) return said;
    if (texts.Date && this.hasPlayersAcross)
      return next && this.textsOf(next).Game ? 'total' : null;
    if (!this.above) return null;
    const isAfterGap = this.above.is === 'results' && row.number > this.above.row.number + 1;
    return this.summaryRows.byFigures(row, texts.Player, isAfterGap ? 'gap' : this.above.is);
  }

  /** In a grid of players, one column can hold the dates, and the games under each. */
  private textsOf(row: Row): Line['texts'] {
    const texts = textsOf(row, this.shared);
    const { words } = this.context;
    if (texts.Date && DITTO.test(texts.Date)) delete texts.Date;
    if (texts.Player) texts.Player = withoutListMark(texts.Player);
    const isGame =
      texts.Date && (gameOf(words.meaningOf(texts.Date)) !== null || /^\d\d?$/.test(texts.Date));
    if (this.hasPlayersAcross && isGame) [texts.Game, texts.Date] = [texts.Date, undefined];
    if (texts.Game) texts.Game = String(gameIn(texts.Game) ?? texts.Game);
    return texts;
  }

  private hasFigures(row: Row): boolean {
    return this.scores.some(
      (column) => this.context.words.kindOf(cellAt(row, column)) === 'figure',
    );
  }

  private isTitle(row: Row, texts: Line['texts']): boolean {
    if (isSplitDate(row)) return true;
    if (this.hasFigures(row)) return false;
    const { kindOf } = this.context.words;
    const cells = filledIn(row);
    if (texts.Date) return cells.length === 1 && kindOf(texts.Date) === 'text';
    // Such as "Club night" beside its date, which may fall under any heading.
    const isDated =
      cells.length === 2 && this.scores.some((column) => kindOf(cellAt(row, column)) === 'date');
    return (
      cells.length === 1 || !(texts.Player ?? texts.Game) || (isDated && !this.hasNightsAcross)
    );
  }

  private readTitle(row: Row): void {
    const before = this.titles.date;
    this.isUnderSummary = false;
    this.titles.read(row, this.table.offset);
    if (this.titles.date === before) return;
    this.date = this.titles.date;
    this.startNight();
  }

  private readDate(row: Row, { Date: text }: Line['texts']): boolean {
    const { dateColumn, table, context } = this;
    if (!dateColumn || !text) return false;
    if (context.words.kindOf(text) === 'text' && context.words.summaryIn(text)) return false;
    const written =
      text === this.date?.text ? this.date.written : dateInCell(text, context.sheet.countsFrom1904);
    const place = placeOf(table, row, dateColumn);
    this.date = { text, written, years: this.titles.years, place };
    return true;
  }

  /** A line "Guests" holds until the next night, or for a second run through the same nights. */
  private endGuestsAt(date: string): void {
    // Above all of a table's rows, it holds for the whole table.
    const isUnderLine =
      this.playerRows.at(-1)?.titles.areGuests && !this.playerRows[0]!.titles.areGuests;
    if (isUnderLine && !this.datesSeen.has(date)) this.titles.areGuests = null;
    this.datesSeen.add(date);
  }

  private startNight(): void {
    this.above = null;
    this.sums.startNight();
  }

  private addSummary(row: Row, summary: Summary): void {
    this.summaries.push(row);
    this.above = { row, is: 'summary' };
    this.isUnderSummary = this.playerRows.length > 0;
    if (summary === 'total') this.sums.expectTotal(row);
    // They were a second group of players, with a total of their own.
    if (/total$/i.test(filledIn(row)[0]!) || summary === 'total') this.doubtful = [];
    // Below the results it could be the count of everybody's games.
    if (summary === 'games' && this.playerRows.length === 0) this.gamesRow = row;
    this.sums.endBlock();
  }
}
