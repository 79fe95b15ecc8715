import type { Row, Sheet } from '../../../../../platform/sheets/sheet';
import type { FilePlace } from '../file-fault';
import { filledIn } from '../tables/table';
import { dateIn, isMistypedDate, serialDateIn, yearsIn, type Years } from '../words/date-words';
import { cupIn, datesSomethingElse, gamesStatedIn, headsGuests } from '../words/row-words';
import type { GivenDate } from './given-date';

/** What a sheet's name, and its titles so far, say about the rows below. */
export class Titles {
  date: GivenDate | null = null;
  years: Years | null = null;
  cup: string | null = null;
  games: string | null = null;
  areGuests: boolean | null = null;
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
    this.readText(filledIn(row).join(' '), { row: row.number, columnNumber }, row.cells[dated]);
  }

  private readText(text: string, place: FilePlace, cell = ''): void {
    this.areGuests = headsGuests(text) ?? this.areGuests;
    if (datesSomethingElse(text)) return;
    const written = dateIn(text) ?? serialDateIn(cell, this.sheet.countsFrom1904);
    const isPeriod = written !== null && dateIn(written.rest) !== null;
    // "Table 1-2" is no date.
    const isDate =
      written &&
      !isPeriod &&
      !(written.isEitherWay && written.year === null && written.rest !== '');
    if (!isDate || written.year === null) this.years = yearsIn(text) ?? this.years;
    if (this.date && !isDate) this.date.years ??= this.years;
    // The rows under a mistyped date must not pass for the night before.
    if (isDate || (!written && place.row && isMistypedDate(text))) {
      this.date = { text, written, years: this.years, place };
      this.dates.push(this.date);
      this.cup = cupIn(text);
      this.areGuests = null;
    }
    this.games = gamesStatedIn(text) ?? (isDate && this.dates.length > 1 ? null : this.games);
  }
}
