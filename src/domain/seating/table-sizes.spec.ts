import { sum } from 'es-toolkit';
import { countRepeats } from './repeats';
import { tableSizes } from './table-sizes';

it('seats five or fewer at one table', () => {
  expect([0, 1, 2, 3, 4, 5].map(tableSizes)).toEqual([[], [1], [2], [3], [4], [5]]);
});

it('seats any larger turnout in fours, with three threes at most', () => {
  for (let players = 6; players <= 1000; players++) {
    const sizes = tableSizes(players);
    expect(sum(sizes)).toBe(players);
    expect(sizes.join('')).toMatch(/^4*3{0,3}$/);
  }
});

it("counts each pair's meetings after their first", () => {
  const games = [
    [['a', 'b', 'c'], ['d']],
    [
      ['b', 'a'],
      ['c', 'd'],
    ],
    [['a', 'b', 'c', 'd']],
  ];
  expect(countRepeats(games)).toBe(5);
});
