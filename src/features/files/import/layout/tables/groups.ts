import { maxBy, sum } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import type { Meaning } from '../meanings';
import { dateIn } from '../words/date-words';
import { scoreIn } from '../words/figures';
import { namesANight } from '../words/row-words';
import type { Vocabulary } from '../words/vocabulary';
import {
  gameOf,
  holdsFigures,
  infer,
  isName,
  isScore,
  type Column,
  type Group,
  type Table,
} from './table';

// A grid has a group of columns for each night, or for each player.

const IN_A_GROUP: (Meaning | null)[] = [
  null,
  'Not read',
  'Points',
  'Games',
  'Team',
  'Guest',
  'Throw-off',
];

/** The groups that dates head, with any column among them that must be a night's and lacks its date. */
export function nightGroups({ headings, columns }: Table, words: Vocabulary): Group[] {
  const row = maxBy(headings, ({ cells }) => cells.filter((text) => words.isDate(text)).length);
  if (!row) return [];
  const open = columns.filter(
    (column) => !isName(column.meaning) && column.contents.texts <= column.contents.rows / 2,
  );
  const dated = open.filter(({ place }) => words.isDate(row.cells[place]));
  const [from, to] = [dated[0]?.place ?? Infinity, dated.at(-1)?.place ?? 0];
  const hasOwnDates = columns.some(
    ({ meaning, contents }) => meaning === 'Date' && contents.dates > 0,
  );
  if (hasOwnDates) return [];

  const isNight = (column: Column): boolean => {
    const text = row.cells[column.place] ?? '';
    if (dated.includes(column) || column.meaning === 'Night in heading') return true;
    if (!text || words.meaningOf(text) !== null || !holdsFigures(column)) return false;
    if (column.origin || (column.meaning !== null && column.heading === text)) return false;
    if (words.summaryIn(text) !== null) return false;
    return (column.place > from && column.place < to) || namesANight(text);
  };
  return withoutRepeats(open.filter(isNight).map(({ place }) => groupAt(row, place, 'Date')));
}

/** The groups that players' names head. */
export function playerGroups({ headings, columns }: Table, words: Vocabulary): Group[] {
  const isUnknown = (text = ''): boolean =>
    words.kindOf(text) === 'text' && words.meaningOf(text) === null;
  const isChosen = (column: Column): boolean => column.meaning === 'Player in heading';
  const row = headings.find(({ cells }) => cells.some((text) => isUnknown(text))) ?? headings[0];
  if (!row) return [];
  const starts = columns.filter((column) => {
    const { place, contents } = column;
    const isOfScores = contents.figures >= contents.texts + contents.dates + contents.gameLabels;
    return (
      isChosen(column) ||
      (isUnknown(row.cells[place]) && isOfScores && column.meaning !== 'Not read')
    );
  });
  const groups = starts.map(({ place }) => groupAt(row, place, 'Player'));
  return headings.length > 1 ? withoutRepeats(groups) : groups;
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

/** Gives each group its columns, and those their meanings. */
export function fillGroups(table: Table, groups: Group[]): void {
  let earlier: Column[] = [];
  const all = groups.map((group, index) => {
    const next = groups[index + 1];
    const own = columnsOf(table, group, next?.place, next ? null : earlier);
    for (const column of own) column.group = group;
    earlier = own;
    return own;
  });
  for (const [index, own] of all.entries()) inferScores(table, own, index === all.length - 1);
  renumberGames(all);
}

/** After the last group come the season's columns. So it takes only what the one before it has. */
function columnsOf(
  { headings, columns }: Table,
  group: Group,
  end: number | undefined,
  before: Column[] | null,
): Column[] {
  const { cells } = headings.find(({ number }) => number === group.row)!;
  const own = [columns[group.place]!];
  for (const column of columns.slice(group.place + 1, end)) {
    const { meaning, place, heading } = column;
    const text = cells[place] ?? '';
    const isUnderOther = text !== '' && text !== heading && text !== group.text && !dateIn(text);
    const isUnknown = meaning === null && text !== '' && text !== group.text;
    const isTaken =
      meaning !== null && meaning !== 'Not read' && own.some((each) => each.meaning === meaning);
    const isNew =
      before?.length &&
      meaning !== null &&
      !gameOf(meaning) &&
      !before.some((each) => each.meaning === meaning);
    if (isUnderOther || isUnknown || isTaken || isNew) break;
    if (!isScore(meaning) && !IN_A_GROUP.includes(meaning)) break;
    own.push(column);
  }
  return own;
}

/** With no headings of their own, one column is the night's total, and several are its games. */
function inferScores(table: Table, own: Column[], isLast: boolean): void {
  const { group } = own[0]!;
  const isBare = (column: Column): boolean => !column.heading || column.heading === group!.text;
  const unknown = own.filter(
    (column) => column.meaning === null && (column === own[0] || holdsFigures(column)),
  );
  const total = own.find(({ meaning }) => meaning === 'Total' || meaning === 'Score');
  if (own.some(({ meaning }) => gameOf(meaning)) || unknown.length === 0) return;

  if (unknown.length === 1 && (!total || isBare(unknown[0]!))) {
    infer(unknown[0], group!.gives === 'Date' ? 'Night in heading' : 'Player in heading');
    if (total && !total.origin) {
      total.group = null;
      total.meaning = isLast ? 'Total' : 'Not read';
    }
  } else if (unknown.every(isBare)) {
    const isSummed = !total && endsInSum(table, unknown);
    for (const [index, column] of unknown.entries()) infer(column, `Game ${index + 1}`);
    if (isSummed) infer(unknown.at(-1), 'Total');
  }
}

/** Whether the last of these columns is mostly the sum of the others. */
export function endsInSum({ body }: Table, columns: Column[]): boolean {
  const played = body
    .map(({ cells }) => columns.map(({ place }) => scoreIn(cells[place] ?? '') ?? 0))
    .filter((figures) => figures.at(-1));
  const summed = played.filter((figures) => sum(figures.slice(0, -1)) === figures.at(-1));
  return summed.length * 2 > played.length;
}

/** Numbers that run on from one night to the next count the season's games, or its nights. */
function renumberGames(all: Column[][]): void {
  const games = all.map((own) => own.filter(({ meaning }) => gameOf(meaning)));
  const runsOn = (own: Column[], index: number): boolean =>
    index === 0 ||
    gameOf(own[0]?.meaning ?? null) === gameOf(games[index - 1]!.at(-1)?.meaning ?? null)! + 1;
  if (games.length < 2 || games[0]!.length === 0 || !games.every(runsOn)) return;
  const areNights = games.every((own) => own.length === 1);
  for (const own of games) {
    for (const [index, column] of own.entries())
      infer(column, areNights ? 'Night in heading' : `Game ${index + 1}`);
  }
}
