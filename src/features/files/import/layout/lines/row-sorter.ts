import type { Row } from '../../../../../platform/sheets/sheet';
import type { Line } from '../line';
import {
  columnFor,
  filledIn,
  gameOf,
  isScore,
  isSplitDate,
  labelOf,
  numberOf,
  type Column,
  type Table,
} from '../tables/table';
import { scoreIn } from '../words/figures';
import { gameIn } from '../words/heading-words';
import type { Summary } from '../words/row-words';
import type { ColumnSums } from './column-sums';
import { dateInCell, type GivenDate } from './given-date';
import { cellAt, textsOf, type SheetContext } from './sheet-reading';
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
  /** In a grid, a row above the results that gives each night's count of games. */
  gamesRow: Row | null = null;

  private readonly shared: Column[];
  private readonly scores: Column[];
  private readonly dateColumn?: Column;
  private readonly hasPlayersAcross: boolean;
  private readonly hasNightsAcross: boolean;
  private date: GivenDate | null;
  private ofNight: Row[] = [];

  constructor(
    private readonly context: SheetContext,
    private readonly table: Table,
    private readonly titles: Titles,
    private readonly sums: ColumnSums,
  ) {
    const { columns, body } = table;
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
    const summary = this.summaryOf(row, texts, next);
    if (!summary && this.isTitle(row, texts)) return this.readTitle(row);

    const { date } = this;
    const hasOwnDate = this.readDate(row, texts);
    if (this.date?.text !== date?.text) this.startNight();
    if (summary) return this.addSummary(row, summary);

    const { cup, games, areGuests } = this.titles;
    this.playerRows.push({
      row,
      texts,
      date: this.date,
      hasOwnDate,
      titles: { cup, games, areGuests },
    });
    this.ofNight.push(row);
    this.sums.add(row);
  }

  /** In a grid of players, one column can hold the dates, and the games under each. */
  private textsOf(row: Row): Line['texts'] {
    const texts = textsOf(row, this.shared);
    const { words } = this.context;
    if (texts.Date && DITTO.test(texts.Date)) delete texts.Date;
    const isGame =
      texts.Date && (gameOf(words.meaningOf(texts.Date)) !== null || /^\d\d?$/.test(texts.Date));
    if (this.hasPlayersAcross && isGame) [texts.Game, texts.Date] = [texts.Date, undefined];
    if (texts.Game) texts.Game = String(gameIn(texts.Game) ?? texts.Game);
    return texts;
  }

  private summaryOf(row: Row, texts: Line['texts'], next?: Row): Summary | null {
    const { words } = this.context;
    const said = (label?: string): Summary | null =>
      label && words.kindOf(label) === 'text' ? words.summaryIn(label) : null;
    const name = texts.Player;
    const labels = name ? [name, texts.Game] : this.shared.map((column) => cellAt(row, column));
    const summary = labels.map(said).find(Boolean) ?? (said(texts.Date) && 'other');
    if (summary === 'most' || summary === 'least') {
      return !name || this.isExtreme(row, summary, next) ? 'other' : null;
    }
    if (summary || name || texts.Game || !this.hasFigures(row)) return summary;

    const isOverGames = this.hasPlayersAcross && texts.Date && next && this.textsOf(next).Game;
    if (isOverGames) return 'total';
    return texts.Date && this.hasPlayersAcross ? null : this.unlabelledSummary(row);
  }

  /** Max is a player, unless his row holds just the highest figures and stands among summaries. */
  private isExtreme(row: Row, which: 'most' | 'least', next?: Row): boolean {
    const others = this.shared.filter(
      (column) => !this.scores.includes(column) && column.meaning !== 'Grand total',
    );
    if (others.filter((column) => cellAt(row, column)).length > 1) return false;
    const figures = this.sums.extremesIn(row, which, this.ofNight);
    const isAfterSummary =
      (this.summaries.at(-1)?.number ?? 0) > (this.ofNight.at(-1)?.number ?? 0);
    const isBeforeExtreme = next && this.context.words.summaryIn(filledIn(next)[0]!) === 'least';
    return figures > 2 || (figures > 0 && (isAfterSummary || Boolean(isBeforeExtreme)));
  }

  private unlabelledSummary(row: Row): Summary | null {
    if (this.sums.addsUp(row) && this.ofNight.length > 1) return 'total';
    const isFraction = (text: string): boolean =>
      /^\d+[.,]\d+$/.test(text) && scoreIn(text) === null;
    return this.scores.some((column) => isFraction(cellAt(row, column))) ? 'other' : null;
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
    const place = {
      row: row.number,
      column: labelOf(table, dateColumn),
      columnNumber: numberOf(table, dateColumn),
    };
    this.date = { text, written, years: this.titles.years, place };
    return true;
  }

  private startNight(): void {
    this.ofNight = [];
    this.sums.startNight();
  }

  private addSummary(row: Row, summary: Summary): void {
    this.summaries.push(row);
    if (summary === 'total') this.sums.expectTotal(row);
    // Below the results it could be the count of everybody's games.
    if (summary === 'games' && this.playerRows.length === 0) this.gamesRow = row;
    this.sums.endBlock();
  }
}
