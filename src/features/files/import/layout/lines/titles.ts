import type { Row, Sheet } from '../../../../../platform/sheets/sheet';
import type { FilePlace } from '../file-fault';
import { filledIn } from '../tables/table';
import { dateIn, isMistypedDate, serialDateIn, type Years } from '../words/date-words';
import {
  cupIn,
  datesSomethingElse,
  gamesStatedIn,
  headsGuests,
  seasonYearsIn,
} from '../words/title-words';
import type { GivenDate } from './given-date';

export const LONGEST_TITLE = 300;

/** What a sheet's name, and its titles so far, say about the rows below. */
export class Titles {
  date: GivenDate | null = null;
  years: Years | null = null;
  cup: string | null = null;
  games: string | null = null;
  areGuests: boolean | null = null;
  /** Whether any result stands under the date. */
  isUsed = false;
  /** The sheet's name comes first, if it has one. */
  readonly dates: GivenDate[] = [];

  constructor(private readonly sheet: Sheet) {
    // A sheet's name can hold no slash, so people type something else.
    if (sheet.name)
      this.readText(sheet.name.replaceAll('_', '-').replace(/^(\d\d?) (\d\d?) /, '$1-$2-'), {});
  }

  read(row: Row, offset: number): void {
    const dated = row.cells.findIndex((cell) => dateIn(cell) ?? serialDateIn(cell));
    const columnNumber = offset + Math.max(dated, 0) + 1;
    this.readText(
      filledIn(row).join(' ').slice(0, LONGEST_TITLE),
      { row: row.number, columnNumber },
      row.cells[dated],
    );
  }

  private readText(text: string, place: FilePlace, cell = ''): void {
    this.areGuests = headsGuests(text) ?? this.areGuests;
    // In brackets there may be another, as in "5 March (moved from 26 February)".
    const written =
      dateIn(text.replace(/\(.*\)/, '')) ??
      dateIn(text) ??
      serialDateIn(cell, this.sheet.countsFrom1904);
    // "Table 1-2" is no date.
    const isDate =
      written && !(written.isEitherWay && written.year === null && written.rest !== '');
    const isOther = isDate && (datesSomethingElse(text) || dateIn(written.rest) !== null);
    const isMistyped = !written && place.row !== undefined && isMistypedDate(text);
    if (!isDate || written.year === null) this.years = seasonYearsIn(text) ?? this.years;

    if (isOther) {
      // Whatever it dates, the rows under it must not pass for the night before.
      if (this.isUsed || (!datesSomethingElse(text) && this.date?.place.row)) this.date = null;
    } else if (isDate || isMistyped) {
      this.startNight({ text, written, years: this.years, place });
    } else if (this.date) {
      this.date.years ??= this.years;
    }
    this.games = gamesStatedIn(text, Boolean(isDate)) ?? this.games;
  }

  private startNight(date: GivenDate): void {
    // A count of games that came with a date was for that night alone.
    if (this.date && gamesStatedIn(this.date.text, true)) this.games = null;
    this.date = date;
    this.dates.push(date);
    this.cup = cupIn(date.text);
    this.areGuests = null;
    this.isUsed = false;
  }
}
