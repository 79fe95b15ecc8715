import { takeRightWhile } from 'es-toolkit';
import { CHECK_MEANINGS } from '../meanings';
import { headingKey } from '../words/heading-words';
import type { Vocabulary } from '../words/vocabulary';
import { nightGroups, playerGroups } from './group-headings';
import { endsInSum, fillGroups } from './groups';
import { inferNames } from './name-columns';
import {
  columnFor,
  gameOf,
  holdsFigures,
  infer,
  isFullOfText,
  isName,
  isScore,
  type Column,
  type Table,
} from './table';

/** Settles what each column of a table of results means: as a list, or as a grid either way round. */
export function inferResultColumns(table: Table, words: Vocabulary): void {
  const { columns } = table;
  inferChecks(columns);
  const hasDatesAcross = table.headings.some(({ cells }) =>
    cells.some((cell) => words.isDate(cell)),
  );
  if (hasDatesAcross && columns[0] && isCornerOverNames(columns[0])) columns[0].meaning = null;
  inferLabels(columns, hasDatesAcross);
  inferNames(table);

  const hasNames = columns.some(
    (column) => isName(column.meaning) || (!column.meaning && isFullOfText(column)),
  );
  const hasPlayersAcross =
    columnFor(columns, 'Player in heading') ?? (!hasNames && hasRowLabels(columns));
  const groups = hasPlayersAcross ? playerGroups(table, words) : nightGroups(table, words);
  fillGroups(table, groups);

  const shared = columns.filter(({ group }) => !group);
  if (groups.length > 0) inferBesideGrid(shared, groups[0]!.gives === 'Date');
  else inferInList(table);
  if (countsNights(table)) infer(columnFor(columns, 'Game'), 'Not read');
  inferTotals(columns);
}

function inferChecks(columns: Column[]): void {
  const headed = (words: string): Column | undefined =>
    columns.find(({ heading }) => headingKey(heading) === headingKey(words));
  if (!['Results From', 'Ranked On', 'Rows In All'].some(headed)) return;
  for (const meaning of CHECK_MEANINGS) infer(headed(meaning), meaning);
}

/** In a grid, "Date" can label the row of dates, and stand above the names. */
function isCornerOverNames(column: Column): boolean {
  const { meaning, origin, contents } = column;
  return meaning === 'Date' && !origin && contents.dates === 0 && isFullOfText(column);
}

function inferLabels(columns: Column[], hasDatesAcross: boolean): void {
  const unknown = columns.filter(({ meaning }) => meaning === null);
  const dated = unknown.filter(
    ({ contents }) => contents.dates > contents.texts + contents.figures,
  );
  if (!columnFor(columns, 'Date') && dated.length === 1 && !hasDatesAcross) infer(dated[0], 'Date');
  const ofGames = unknown.find(
    ({ meaning, contents }) => !meaning && contents.gameLabels > contents.texts,
  );
  if (!columnFor(columns, 'Game')) infer(ofGames, 'Game');
}

function hasRowLabels(columns: Column[]): boolean {
  return columns.some(({ meaning }) => meaning === 'Date' || meaning === 'Game');
}

/** Beside a grid, figures are the whole season's. Only their total can be checked. */
function inferBesideGrid(shared: Column[], hasNightsAcross: boolean): void {
  const ofSeason = shared.filter((column) => {
    const { meaning } = column;
    if (meaning === 'Games') return hasNightsAcross;
    // It is a game of some night, and is asked about.
    if (gameOf(meaning) && holdsFigures(column)) return false;
    return (
      isScore(meaning) ||
      meaning === 'Points' ||
      meaning === 'Grand total' ||
      isSeasonsTotal(column)
    );
  });
  // Beside a Total, a year's total can take in other tables.
  const total =
    ofSeason.find(({ meaning, origin }) => origin && meaning === 'Grand total') ??
    ofSeason.findLast(({ meaning }) => meaning === 'Total') ??
    ofSeason.findLast((column) => column.meaning === 'Grand total' || isSeasonsTotal(column)) ??
    columnFor(ofSeason, 'Score');
  for (const column of ofSeason) infer(column, column === total ? 'Grand total' : 'Not read');
}

function isSeasonsTotal({ meaning, origin, contents }: Column): boolean {
  return meaning === 'Season' && !origin && contents.figures > contents.years + contents.texts;
}

/** A night's total goes by several names, where the table has no other. */
function inferInList(table: Table): void {
  const { columns } = table;
  const [score, total] = (['Score', 'Total'] as const).map((meaning) =>
    columnFor(columns, meaning),
  );
  const games = columns.filter(({ meaning }) => gameOf(meaning));
  const grandTotal = columnFor(columns, 'Grand total');
  infer(
    grandTotal,
    total || score || !/^grand/i.test(grandTotal?.heading ?? '') ? 'Not read' : 'Total',
  );

  const before = takeRightWhile(columns.slice(0, total?.place ?? 0), isOpenToGames);
  if (
    total &&
    before.some(({ meaning }) => !meaning) &&
    before.length > 1 &&
    endsInSum(table, [...before, total])
  ) {
    for (const [index, column] of before.entries()) infer(column, `Game ${index + 1}`);
  }
  const next = columns[(games.at(-1)?.place ?? -2) + 1];
  if (!total && next?.heading === '' && endsInSum(table, [...games, next])) infer(next, 'Total');
  if (games.length === 0 && !score && !total) {
    const points = columnFor(columns, 'Points');
    if (points && holdsFigures(points)) infer(points, 'Total');
  }
}

/** Columns that add up to the Total are its games, whatever they are headed. */
function isOpenToGames(column: Column): boolean {
  return gameOf(column.meaning) !== null || (column.meaning === null && holdsFigures(column));
}

/** With no Game to say which it is of, a Score is the whole night's. With one, a lone Total is that game's. */
function inferTotals(columns: Column[]): void {
  if (columnFor(columns, 'Game')) {
    const scores = columns.filter(({ meaning }) => isScore(meaning));
    if (scores.length === 1 && !scores[0]!.group) infer(columnFor(scores, 'Total'), 'Score');
    return;
  }
  const withTotal = new Set(
    columns.filter(({ meaning }) => meaning === 'Total').map(({ group }) => group),
  );
  for (const column of columns) {
    if (column.meaning === 'Score' && !withTotal.has(column.group)) infer(column, 'Total');
  }
}

/** A "Round" can be a night of the season. It is then the same in all that night's rows. */
function countsNights({ columns, body }: Table): boolean {
  const [date, game] = [columnFor(columns, 'Date'), columnFor(columns, 'Game')];
  const isPlainlyGame = columnFor(columns, 'Score') && /game/i.test(game?.heading ?? '');
  if (!date || !game || isPlainlyGame) return false;
  const roundOn = new Map<string, string>();
  let day = '';
  for (const { cells } of body) {
    day = cells[date.place] || day;
    const round = cells[game.place];
    if (!round) continue;
    if ((roundOn.get(day) ?? round) !== round) return false;
    roundOn.set(day, round);
  }
  return true;
}
