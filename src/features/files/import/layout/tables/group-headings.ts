import { maxBy } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import { dateIn } from '../words/date-words';
import { isLikeAScore, numberIn, scoreIn } from '../words/figures';
import { namesANight } from '../words/title-words';
import {
  areConstant,
  areOneStatistic,
  NO_SCORES,
  withScore,
  type Sample,
} from '../words/statistics';
import type { Vocabulary } from '../words/vocabulary';
import {
  columnFor,
  holdsFigures,
  isName,
  isScore,
  type Column,
  type Group,
  type Table,
} from './table';

// A grid has a group of columns for each night, or for each player. These find their headings.

/** Enough to tell a column of scores from one that is worked out from them. */
const SAMPLED_ROWS = 50;

/** The groups that dates head, with any column among them that must be a night's and lacks its date. */
export function nightGroups(table: Table, words: Vocabulary): Group[] {
  const { headings, columns } = table;
  const row = maxBy(headings, ({ cells }) => cells.filter((text) => words.isDate(text)).length);
  const hasOwnDates = columns.some(
    ({ meaning, contents }) => meaning === 'Date' && contents.dates > 0,
  );
  if (!row || hasOwnDates) return [];
  const open = columns.filter(({ meaning }) => !isName(meaning));
  const dated = open.filter(({ place }) => words.isDate(row.cells[place]));
  // A date beside the headings of a list is its title.
  const isUnplayed =
    dated.length === 1 &&
    columns.slice(dated[0]!.place).every(({ contents }) => contents.figures === 0);
  if (isUnplayed && columns.some(({ meaning }) => isScore(meaning))) return [];

  const [from, to] = [dated[0]?.place ?? Infinity, dated.at(-1)?.place ?? 0];
  const isNight = (column: Column): boolean => {
    const text = row.cells[column.place] ?? '';
    if (dated.includes(column) || column.meaning === 'Night in heading') return true;
    if (!text || words.meaningOf(text) !== null || !holdsFigures(column)) return false;
    if (column.origin || (column.meaning !== null && column.heading === text)) return false;
    if (words.summaryIn(text) !== null) return false;
    if (column.place > from && column.place === to + 1 && isLikeItsNeighbours(table, column, dated))
      return true;
    return (column.place > from && column.place < to) || namesANight(text);
  };
  return withoutRepeats(open.filter(isNight).map(({ place }) => groupAt(row, place, 'Date')));
}

/** Whether its figures are of the size of theirs, are not worked out from them, and have no total to say. */
function isLikeItsNeighbours(table: Table, column: Column, neighbours: Column[]): boolean {
  if (columnFor(table.columns, 'Total') ?? columnFor(table.columns, 'Grand total')) return false;
  const samples = samplesOf(table, column, neighbours).filter(({ of }) => of.count > 0);
  const alike = samples.filter(
    ({ figure, of }) => Number.isInteger(figure) && figure > of.least / 2 && figure < of.most * 1.5,
  );
  return alike.length > 0.75 * samples.length && !areOneStatistic(samples) && !areConstant(samples);
}

/** The groups that players' names head. */
export function playerGroups(table: Table, words: Vocabulary): Group[] {
  const { headings, columns } = table;
  const isNameLike = (text = ''): boolean => {
    const summary = words.kindOf(text) === 'text' ? words.summaryIn(text) : 'other';
    return summary === 'name-like' || (summary === null && words.meaningOf(text) === null);
  };
  const row = headings.find(({ cells }) => cells.some((text) => isNameLike(text))) ?? headings[0];
  if (!row) return [];
  const labels = columns.findIndex(({ meaning }) => meaning === 'Date' || meaning === 'Game');

  const players: Column[] = [];
  for (const column of columns) {
    const { place, contents, meaning, origin } = column;
    const isOfScores = contents.figures >= contents.texts + contents.dates + contents.gameLabels;
    const mayBePlayer =
      (place > labels || !isNumbering(table, column)) &&
      isNameLike(row.cells[place]) &&
      isOfScores &&
      !(origin && meaning === 'Not read');
    if (
      meaning !== 'Player in heading' &&
      (!mayBePlayer || isWorkedOut(table, column, players, words))
    )
      continue;
    if (meaning === 'Not read' && column.heading === row.cells[place]) column.meaning = null;
    players.push(column);
  }
  const groups = players.map(({ place }) => groupAt(row, place, 'Player'));
  return headings.length > 1 ? withoutRepeats(groups) : groups;
}

/** Such as the weeks, before the dates. */
function isNumbering(table: Table, column: Column): boolean {
  const figures = samplesOf(table, column, []).map(({ figure }) => figure);
  const countsUp =
    figures.length > 1 && figures.every((figure, index) => figure === figures[0]! + index);
  return countsUp || !figures.some((figure) => isLikeAScore(String(figure)));
}

/** Such as the night's best score. Max is a player, unless his column holds just that. */
function isWorkedOut(table: Table, column: Column, players: Column[], words: Vocabulary): boolean {
  if (players.length < 2 || table.headings.length > 1) return false;
  const samples = samplesOf(table, column, players);
  const isApart = players.at(-1)!.place < column.place - 1;
  const signs = [words.summaryIn(column.heading) === 'name-like', isApart].filter(Boolean).length;
  return (
    (samples.length + signs > 2 && areOneStatistic(samples)) || (isApart && areConstant(samples))
  );
}

function samplesOf({ body }: Table, column: Column, others: Column[]): Sample[] {
  return body.slice(0, SAMPLED_ROWS).flatMap(({ cells }) => {
    const figure = numberIn(cells[column.place] ?? '');
    if (!figure) return [];
    const scores = others.map(({ place }) => scoreIn(cells[place] ?? ''));
    return [{ figure, of: scores.reduce(withScore, NO_SCORES) }];
  });
}

export function groupAt({ number, cells }: Row, place: number, gives: Group['gives']): Group {
  return { gives, text: cells[place] ?? '', row: number, place };
}

/** A date or a name may be typed again above each of its games. */
function withoutRepeats(groups: Group[]): Group[] {
  const keys = groups.map(({ text }) => {
    const date = dateIn(text);
    const isOfOneColumn = date && /^\W*((g|game|spil) ?\d+|total|pts|points)\W*$/.test(date.rest);
    return isOfOneColumn ? `${date.year} ${date.month} ${date.day}` : text;
  });
  return groups.filter((_, index) => keys[index] !== keys[index - 1]);
}
