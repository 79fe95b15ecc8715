import { range, zip } from 'es-toolkit';
import { seededRandom, shuffled } from '../chance/random';
import type { Plan } from './request';

/** A design seats the numbers from 0 at tables of four, game after game, and no two meet twice. */
export type Design = Plan;

/** A product of cyclic groups, given by their orders. Its elements are numbered from 0. */
type Group = readonly number[];

function add(group: Group, a: number, b: number, sign = 1): number {
  let sum = 0;
  let unit = 1;
  for (const order of group) {
    const digit = (Math.floor(a / unit) % order) + sign * (Math.floor(b / unit) % order);
    sum += ((digit + order) % order) * unit;
    unit *= order;
  }
  return sum;
}

/**
 * One game, from which the others follow by adding each element of the group. The players are three
 * copies of the group, and a few more who stay put. 40 is the classical design over the field of
 * 13; the others were found by exhaustive search.
 */
// prettier-ignore
const BASE_GAMES: Partial<Record<number, { group: Group; tables: number[][] }>> = {
  24: { group: [7], tables: [
    [3, 11, 18, 21], [6, 10, 15, 22], [0, 9, 20, 23], [1, 2, 4, 7], [5, 16, 17, 19], [8, 12, 13, 14],
  ] },
  28: { group: [3, 3], tables: [
    [5, 10, 20, 27], [0, 1, 12, 21], [2, 3, 8, 9], [4, 18, 23, 26], [6, 15, 17, 22],
    [7, 14, 24, 25], [11, 13, 16, 19],
  ] },
  36: { group: [11], tables: [
    [7, 19, 23, 33], [3, 17, 24, 34], [10, 12, 22, 35], [14, 25, 26, 30], [13, 15, 18, 32],
    [1, 8, 9, 27], [0, 6, 28, 31], [5, 16, 20, 29], [2, 4, 11, 21],
  ] },
  40: { group: [13], tables: [
    [0, 13, 26, 39], [1, 12, 18, 21], [2, 11, 16, 23], [4, 9, 19, 20], [14, 25, 31, 34],
    [15, 24, 29, 36], [17, 22, 32, 33], [5, 8, 27, 38], [3, 10, 28, 37], [6, 7, 30, 35],
  ] },
};

export function cyclicDesign(players: number): Design {
  const base = BASE_GAMES[players];
  if (!base) return [];
  const order = base.group.reduce((product, factor) => product * factor);
  const shift = (player: number, by: number): number =>
    player >= 3 * order ? player : player - (player % order) + add(base.group, player % order, by);
  return range(order).map((by) => base.tables.map((table) => table.map((each) => shift(each, by))));
}

/**
 * The players stand in four columns, and a table takes one from each, so that those of one column
 * never meet: teams go there. In each game the columns are shifted against each other, and no two
 * games shift any pair of columns alike. It may have fewer games than were wanted.
 */
export function columnDesign(players: number, games: number): Design {
  const tables = players / 4;
  const { group, shifts } = findShifts(tables, games);
  const design = shifts.map((shift) =>
    range(tables).map((table) =>
      shift.map((by, column) => column * tables + add(group, table, by)),
    ),
  );
  const withinColumns = range(tables).map((table) => range(4 * table, 4 * table + 4));
  return tables % 4 === 0 && design.length < games ? [...design, withinColumns] : design;
}

const MOST_TABLES_TO_SEARCH = 24;
const SEARCH_STEPS = 1_500_000;

function findShifts(tables: number, games: number): { group: Group; shifts: number[][] } {
  // Shifts of 0, 1, 2 and 3 times the game's number serve until one of them comes round again.
  const period = tables / (tables % 3 === 0 ? 3 : tables % 2 === 0 ? 2 : 1);
  const multiples = range(Math.min(games, period)).map((game) =>
    range(4).map((column) => (column * game) % tables),
  );
  if (period >= Math.min(games, tables) || tables > MOST_TABLES_TO_SEARCH) {
    return { group: [tables], shifts: multiples };
  }
  const group = primeFactors(tables);
  const searched = searchShifts(group, tables, Math.min(games, tables));
  return searched.length > period
    ? { group, shifts: searched }
    : { group: [tables], shifts: multiples };
}

/** For a prime power this is the additive group of its finite field, which has a full set. */
function primeFactors(number: number): number[] {
  const least = range(2, number + 1).find((factor) => number % factor === 0);
  return least ? [least, ...primeFactors(number / least)] : [];
}

interface Shift {
  columns: number[];
  /** One for each of the six pairs of columns. */
  differences: number[];
}

/** Backtracks within a bound, and gives the longest list that it came upon. */
function searchShifts(group: Group, order: number, wanted: number): number[][] {
  const all = range(order ** 3).map((code): Shift => {
    const [a, b, c] = [
      code % order,
      Math.floor(code / order) % order,
      Math.floor(code / order ** 2),
    ];
    const between = zip([b, c, c], [a, a, b]).map(([to, from]) => add(group, to, from, -1));
    return { columns: [0, a, b, c], differences: [a, b, c, ...between] };
  });
  let longest: Shift[] = [];
  let steps = 0;

  function extend(chosen: Shift[], candidates: Shift[]): void {
    if (chosen.length > longest.length) longest = chosen;
    for (const [index, shift] of candidates.entries()) {
      const canBeatLongest = chosen.length + candidates.length - index > longest.length;
      if (!canBeatLongest || longest.length >= wanted || steps > SEARCH_STEPS) return;
      const rest = candidates.slice(index + 1);
      steps += rest.length;
      extend(
        [...chosen, shift],
        rest.filter((other) => differsInAll(shift, other)),
      );
    }
  }

  // The order is fixed, so that what the tests find for a size holds for every draw of it.
  extend([], shuffled(all, seededRandom(order)));
  return longest.map(({ columns }) => columns);
}

function differsInAll(one: Shift, other: Shift): boolean {
  return one.differences.every((difference, pair) => difference !== other.differences[pair]);
}
