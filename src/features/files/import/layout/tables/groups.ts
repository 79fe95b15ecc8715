import { sum } from 'es-toolkit';

import type { Meaning } from '../meanings';
import { dateIn } from '../words/date-words';
import { scoreIn } from '../words/figures';

import { gameOf, holdsFigures, infer, isScore, type Column, type Group, type Table } from './table';

const IN_A_GROUP: (Meaning | null)[] = [
  null,
  'Not read',
  'Points',
  'Games',
  'Team',
  'Guest',
  'Throw-off',
];

/** Gives each group its columns, and those their meanings. */
export function fillGroups(table: Table, groups: Group[]): void {
  let earlier: Column[] = [];
  const starts = groups.map((group, index) => startOf(table, group, groups[index - 1]));
  const all = groups.map((group, index) => {
    const [start, next] = [starts[index]!, starts[index + 1]];
    const own = [
      ...table.columns.slice(start, group.place),
      ...columnsOf(table, group, next, next ? null : earlier),
    ];
    for (const column of own) column.group = group;
    earlier = own;
    return own;
  });
  for (const [index, own] of all.entries()) inferScores(table, own, index === all.length - 1);
  renumberGames(all);
}

/** A heading that is centred, and not merged, stands over the middle of its games. */
function startOf({ columns }: Table, { place }: Group, before?: Group): number {
  const game = gameOf(columns[place]!.meaning) ?? 1;
  const start = place - game + 1;
  const isFirstGame = start > (before?.place ?? -1) && columns[start]?.meaning === 'Game 1';
  return isFirstGame ? start : place;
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
  const numbers = games.flat().map(({ meaning }) => gameOf(meaning)!);
  const runOn = numbers.every((number, index) => number === numbers[0]! + index);
  if (games.length < 2 || games.some((own) => own.length === 0) || !runOn) return;
  const areNights = games.every((own) => own.length === 1);
  for (const own of games) {
    for (const [index, column] of own.entries()) {
      infer(column, areNights ? 'Night in heading' : `Game ${index + 1}`);
    }
  }
}
