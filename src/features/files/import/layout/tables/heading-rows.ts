import { intersection, maxBy } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import type { Meaning } from '../meanings';
import { isSeason } from '../words/date-words';
import { gameIn } from '../words/heading-words';
import { headsGuests } from '../words/title-words';
import type { Vocabulary } from '../words/vocabulary';
import { filledIn, gameOf, isName, isScore } from './table';

/** How far below a heading its first figure is looked for. */
const ROWS_AHEAD = 30;

/** Tells the rows of headings in one sheet from its other rows. Each takes a row's index. */
export class HeadingRows {
  constructor(
    private readonly rows: Row[],
    private readonly words: Vocabulary,
    /** By number: those that the secretary says are results. */
    private readonly dataRows: Set<number>,
  ) {}

  /** `above` is the headings of the table that the row would otherwise belong to. */
  startsATable(index: number, above: Row[]): boolean {
    const row = this.rows[index]!;
    const meanings = filledIn(row).flatMap((cell) => this.words.meaningOf(cell) ?? []);
    if (this.fitsUnder(above, row)) return false;
    if (this.words.kind === 'players') return meanings.some(isRosterHeading);
    if (this.words.kind === 'honours') return isHonoursHeadings(meanings, row);

    if (this.countsGames(row) && (meanings.some(isName) || headsGuests(filledIn(row)[0]!) !== null))
      return true;
    if (meanings.some(isName) && meanings.length + this.datesIn(row).length > 1) return true;
    if (this.hasScores(row)) return false;
    const isKnown = meanings.some(isName) || this.isOfGamesOrDates(meanings, row);
    if (isKnown && filledIn(row).length > 1) return true;
    return this.isRowOfNights(index, above) || this.isRowOfPlayers(index, above);
  }

  /** Whether it is a row of the table above, though a note or a name in it may be a heading's word. */
  private fitsUnder(headings: Row[], row: Row): boolean {
    if (this.dataRows.has(row.number)) return true;
    if (headings.length === 0) return false;
    const { kindOf, meaningOf } = this.words;
    const under = (isWanted: (meaning: Meaning | null) => boolean): string[] =>
      headings.flatMap(({ cells }) =>
        cells.flatMap((cell, place) => (isWanted(meaningOf(cell)) ? (row.cells[place] ?? '') : [])),
      );
    const names = under(isName);
    if (names.some((name) => headings.some(({ cells }) => name && cells.includes(name))))
      return false;
    if (this.words.kind === 'results' && this.isLikeHeadings(headings, row, names)) return false;
    if (this.words.kind === 'results' && this.hasScores(row)) return true;

    const isOwn =
      names.some((name) => kindOf(name) === 'text' && !meaningOf(name)) ||
      under((meaning) => meaning === 'Date').some((cell) => this.words.isDate(cell));
    const known = row.cells.filter((cell) => (meaningOf(cell) ?? 'Not read') !== 'Not read');
    return isOwn && known.length < 2 && this.datesIn(row).length < 2;
  }

  /** A date under a date, or the numbers of games beside a heading's word. */
  private isLikeHeadings(headings: Row[], row: Row, names: string[]): boolean {
    const hasDateUnderDate = headings.some(
      (above) => intersection(this.datesIn(above), this.datesIn(row)).length > 0,
    );
    const isOfGames =
      names.some((name) => isName(this.words.meaningOf(name)) || headsGuests(name) !== null) &&
      this.countsGames(row);
    return hasDateUnderDate || isOfGames;
  }

  /** Such as 4, 5, 6. */
  private countsGames({ cells }: Row): boolean {
    const figures = cells.filter((cell) => this.words.kindOf(cell) === 'figure').map(Number);
    return (
      figures.length > 1 &&
      figures.every((figure, index) => figure === figures[0]! + index && figure < 20)
    );
  }

  /** Such as the games under each date, or the dates under "Night 1" and "Night 2". */
  continuesHeadings(index: number, above: Row[]): boolean {
    const row = this.rows[index];
    if (!row || this.fitsUnder(above, row) || this.words.kind !== 'results' || this.hasScores(row))
      return false;
    const cells = filledIn(row);
    const isLabel = (cell: string): boolean =>
      this.words.meaningOf(cell) !== null || gameIn(cell) !== null;
    const ofScores = cells.filter(
      (cell) => isScore(this.words.meaningOf(cell)) || gameIn(cell) !== null,
    );
    const isOfGames = ofScores.length > 1 && (cells.every(isLabel) || hasRepeats(ofScores));
    const hasName = cells.some((cell) => isName(this.words.meaningOf(cell)));
    return isOfGames || hasName || this.datesIn(row).length > 1;
  }

  /** Such as the players' names above their games, or the one date that has been played so far. */
  groupsHeadings(index: number): boolean {
    const [row, below] = [this.rows[index]!, this.rows[index + 1]!];
    if (this.words.kind !== 'results' || this.hasScores(row)) return false;
    const hasName = below.cells.some((cell) => isName(this.words.meaningOf(cell)));
    const ofScores = below.cells.filter(
      (cell) => isScore(this.words.meaningOf(cell)) || gameIn(cell),
    );
    const overScores = row.cells.filter(
      (cell, place) => cell && ofScores.includes(below.cells[place]!),
    );
    return hasRepeats(ofScores) && overScores.length > (hasName ? 0 : 1);
  }

  /** In a sheet where no heading is known: the fullest row above the first result. */
  likeliest(): number | null {
    const first = this.rows.findIndex((row) => this.isLikeData(row));
    const candidates = this.rows.slice(0, Math.max(first, 0)).map((_, index) => index);
    const fullest = maxBy(candidates.toReversed(), (index) => filledIn(this.rows[index]!).length);
    return fullest !== undefined && filledIn(this.rows[fullest]!).length > 1 ? fullest : null;
  }

  private isLikeData(row: Row): boolean {
    if (filledIn(row).length < 2) return false;
    return this.hasScores(row) || row.cells.some((cell) => cell.includes('@'));
  }

  /** Figures that count 1, 2, 3 can be the headings of games. */
  private hasScores({ cells }: Row): boolean {
    const figures = cells.filter((cell) => this.words.kindOf(cell) === 'figure').map(Number);
    const counts = (figure: number, index: number): boolean =>
      figure === 1 || figure === figures[index - 1]! + 1;
    return figures.length > 0 && !(figures.includes(2) && figures.every(counts));
  }

  private datesIn({ cells }: Row): number[] {
    return cells.flatMap((cell, place) => (this.words.isDate(cell) ? [place] : []));
  }

  /** "Date: 5 March" is a title, and "Game 1" alone labels a row. */
  private isOfGamesOrDates(meanings: Meaning[], row: Row): boolean {
    const games = meanings.filter((meaning) => gameOf(meaning) !== null);
    const hasLabels = meanings.includes('Date') || meanings.includes('Game');
    return games.length > 1 || (hasLabels && this.datesIn(row).length === 0);
  }

  /** Dates with figures beneath. A single one inside a list is the title of the rows below it. */
  private isRowOfNights(index: number, above: Row[]): boolean {
    const places = this.datesIn(this.rows[index]!).filter((place) => place > 0);
    const isInList = above.length > 0 && above.every((row) => this.datesIn(row).length === 0);
    if (places.length < (isInList ? 2 : 1)) return false;
    const next = this.rows[index + 1];
    const isOverList = next?.cells.some((cell) => this.words.meaningOf(cell) === 'Date');
    const isTitle = places.length === 1 && next && !this.hasScores(next);
    return !isOverList && !isTitle && this.hasFiguresBelow(index, places);
  }

  /** The same headings again, or other players' names under the same empty corner. */
  private isRowOfPlayers(index: number, above: Row[]): boolean {
    const { cells } = this.rows[index]!;
    const texts = cells.filter((cell) => this.words.kindOf(cell) === 'text');
    const [earlier] = above;
    if (!earlier || new Set(texts).size < 2) return false;
    if (texts.every((text) => earlier.cells.includes(text))) return true;
    const places = texts.map((text) => cells.indexOf(text));
    const isOverFigures = places.every((place) => this.hasFiguresBelow(index, [place]));
    const isCorner = (text = ''): boolean => !text || this.words.isDate(text);
    return isCorner(cells[0]) && isCorner(earlier.cells[0]) && isOverFigures;
  }

  private hasFiguresBelow(index: number, places: number[]): boolean {
    return this.rows
      .slice(index + 1, index + 1 + ROWS_AHEAD)
      .some(({ cells }) =>
        places.some((place) => this.words.kindOf(cells[place] ?? '') === 'figure'),
      );
  }
}

function isRosterHeading(meaning: Meaning): boolean {
  return isName(meaning) || meaning === 'Email' || meaning === 'Member No';
}

function isHonoursHeadings(meanings: Meaning[], row: Row): boolean {
  const hasYear = meanings.includes('Year') && filledIn(row).length > 1;
  const hasYearsAcross = row.cells.filter(isSeason).length > 1;
  return hasYear || hasYearsAcross || (meanings.includes('Trophy') && meanings.some(isName));
}

function hasRepeats(cells: string[]): boolean {
  return new Set(cells).size < cells.length;
}
