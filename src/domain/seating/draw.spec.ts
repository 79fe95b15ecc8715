import { range } from 'es-toolkit';
import fc from 'fast-check';
import { SEEDED } from '../../../test/support/arbitraries';
import { countClashes, draw } from './draw';
import { countRepeats } from './repeats';
import { tableSizes } from './table-sizes';

const entrantsOf = (players, about = () => ({})) =>
  range(players).map((player) => ({
    team: null,
    club: null,
    table: null,
    apartFrom: [],
    ...about(player),
  }));

function drawn(entrants, games, more = {}) {
  const attendance = range(games).map(() => range(entrants.length));
  const work = draw({
    method: 'rotate',
    seed: 1,
    entrants,
    attendance,
    history: [],
    firstDraw: [],
    ...more,
  });
  for (let slice = work.next(); ; slice = work.next()) if (slice.done) return slice.value;
}
const repeatsOf = (plan) =>
  countRepeats(plan.map((tables) => tables.map((table) => table.map(String))));
const inOrder = (tables) => tables.flat().sort((a, b) => a - b);
const mostGames = (players) => ({ 16: 5, 20: 5, 24: 7 })[players] ?? 8;

it('lets nobody meet twice, for every multiple of four from 16 to 400', () => {
  for (const players of range(16, 401, 4)) {
    const plan = drawn(entrantsOf(players), mostGames(players), { seed: players });
    expect(plan.map(inOrder)).toEqual(Array(mostGames(players)).fill(range(players)));
    expect([players, repeatsOf(plan)]).toEqual([players, 0]);
  }
});

it.each([
  [28, 9],
  [32, 9],
  [36, 11],
  [40, 13],
  [15, 5],
  [19, 5],
  [23, 7],
  [27, 8],
  [31, 8],
  [30, 8],
  [99, 8],
])('lets none of %i players meet twice in %i games', (players, games) =>
  expect(repeatsOf(drawn(entrantsOf(players), games))).toBe(0),
);

it.each([
  [10, 5],
  [18, 6],
  [27, 8],
  [34, 8],
  [45, 8],
])('shares the threes evenly among %i players in %i games', (players, games) => {
  const threes = drawn(entrantsOf(players), games)
    .flat()
    .filter((table) => table.length === 3);
  const counts = range(players).map(
    (player) => threes.filter((table) => table.includes(player)).length,
  );
  expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
});

it('seats two teams of sixteen two and two for eight games, with no repeat', () => {
  const plan = drawn(
    entrantsOf(32, (player) => ({ team: `${player % 2}` })),
    8,
  );
  expect(plan.flat().map((table) => table.filter((player) => player % 2).length)).toEqual(
    Array(64).fill(2),
  );
  expect(repeatsOf(plan)).toBe(0);
});

it("keeps an Interport's teams and clubs apart, with no repeat", () => {
  const entrants = entrantsOf(68, (player) => ({
    team: `${player % 17}`,
    club: `${(player % 17) % 6}`,
  }));
  const plan = drawn(entrants, 6);
  expect(countClashes(entrants, plan)).toEqual({ keptApart: 0, teamMates: 0, clubMates: 0 });
  expect(repeatsOf(plan)).toBe(0);
});

it('would rather repeat than seat team-mates together', () => {
  const entrants = entrantsOf(16, (player) => ({ team: `${player % 4}` }));
  expect(countClashes(entrants, drawn(entrants, 5)).teamMates).toBe(0);
});

it('takes two teams sitting two and two for no clash, but three and one for one', () => {
  const entrants = entrantsOf(8, (player) => ({ team: `${player % 2}` }));
  expect(countClashes(entrants, drawn(entrants, 3)).teamMates).toBe(0);
  expect(countClashes(entrants, [[[0, 2, 4, 1]]]).teamMates).toBe(1);
});

it('steers round games that were seated by hand', () => {
  const history = drawn(entrantsOf(36), 2, { seed: 99 });
  expect(repeatsOf([...history, ...drawn(entrantsOf(36), 4, { history })])).toBe(0);
});

it('keeps fixed tables all night, and gives a late arrival the empty seat', () => {
  const attendance = [range(11), range(12), range(12)];
  const [first, second, third] = drawn(entrantsOf(12), 3, { method: 'fixed', attendance });
  expect(third).toEqual(second);
  expect(first).toEqual(second.map((table) => table.filter((player) => player < 11)));
});

it('gives a seed one draw, on any machine', () => {
  const spelt = drawn(entrantsOf(10), 2, { seed: 7 }).map((tables) =>
    tables.map((table) => table.join('')).join(' '),
  );
  expect(spelt).toEqual(['8529 640 173', '1705 843 296']);
});

it('seats just those who play, at the right sizes of table, and as the secretary wished', () => {
  const night = fc.record({
    method: fc.constantFrom('rotate', 'fixed', 'swiss'),
    seed: fc.nat(),
    turnouts: fc.array(fc.integer({ min: 9, max: 40 }), { minLength: 1, maxLength: 3 }),
  });
  const wishes = [{ table: 2 }, { table: 0 }, { apartFrom: [1, 3] }, { team: 'A' }, { team: 'A' }];
  const property = fc.property(night, ({ method, seed, turnouts }) => {
    const entrants = entrantsOf(40, (player) => wishes[player]);
    const plan = drawn(entrants, 0, {
      method,
      seed,
      attendance: turnouts.map((count) => range(count)),
    });
    expect(plan.map(inOrder)).toEqual(turnouts.map((count) => range(count)));
    for (const [game, tables] of plan.entries()) {
      expect(
        tables
          .map((table) => table.length)
          .sort()
          .reverse(),
      ).toEqual(tableSizes(turnouts[game]));
      expect([tables[2].includes(0), tables[0].includes(1)]).toEqual([true, true]);
    }
    expect(countClashes(entrants, plan).keptApart).toBe(0);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});
