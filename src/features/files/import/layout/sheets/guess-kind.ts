import type { Sheet } from '../../../../../platform/sheets/sheet';
import type { ImportKind, Meaning } from '../meanings';
import type { LayoutSettings } from '../settings';
import { isName, isScore } from '../tables/table';
import { isSeason } from '../words/date-words';
import { isLikeAScore } from '../words/figures';
import { Vocabulary } from '../words/vocabulary';

const OPENING_ROWS = 50;

const isScoreCell = (cell: string): boolean => isLikeAScore(cell) && !isSeason(cell);

/** What a file looks like, by its sheets' first rows. */
export function guessKind(sheets: Sheet[], settings: LayoutSettings): ImportKind {
  const rows = sheets
    .flatMap((sheet) => sheet.rows.slice(0, OPENING_ROWS))
    .map(({ cells }) => cells.map((cell) => cell.trim()).filter(Boolean));
  const headings = rows.filter((cells) => cells.length > 1 && !cells.some(isScoreCell));
  const meaningsAs = (kind: ImportKind): (Meaning | null)[] => {
    const { meaningOf } = new Vocabulary(kind, settings);
    return headings.flat().map((cell) => meaningOf(cell));
  };
  const words = new Vocabulary('results', settings);
  const isDate = (cell: string): boolean => words.isDate(cell);
  const headsNights = (cells: string[]): boolean =>
    cells.some(isDate) && cells.some((cell) => isName(words.meaningOf(cell)));
  if (meaningsAs('results').some(isScore) || headings.some(headsNights)) return 'results';

  const isMostlyYears = rows.filter(([first = '']) => isSeason(first)).length * 2 > rows.length;
  const hasScores = rows.flat().some(isScoreCell);
  const hasYearsAcross = !hasScores && rows.some((cells) => cells.filter(isSeason).length > 1);
  if (isMostlyYears || hasYearsAcross || (!hasScores && meaningsAs('honours').includes('Year')))
    return 'honours';

  const hasDetails = meaningsAs('players').some(
    (meaning) => meaning === 'Email' || meaning === 'Member No',
  );
  const hasNightsOrGames = rows.some(
    (cells) => cells.some(isDate) || cells.filter(isScoreCell).length > 1,
  );
  return hasScores && hasNightsOrGames && !hasDetails ? 'results' : 'players';
}
