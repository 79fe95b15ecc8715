import { countBy, range } from 'es-toolkit';
import { drawLots, lotSizes, sizesInWords } from './lots';

it.each([
  [8, { size: 2 }, '4 pairs'],
  [9, { size: 2 }, '1 team of 3 and 3 pairs'],
  [14, { size: 4 }, '2 teams of 5 and 1 team of 4'],
  [11, { size: 4 }, '2 teams of 4 and 1 team of 3'],
  [3, { size: 4 }, '1 team of 3'],
  [10, { teams: 3 }, '1 team of 4 and 2 teams of 3'],
  [5, { teams: 3 }, ''],
  [1, { size: 2 }, ''],
])('parts %i players by %j into "%s"', (players, lot, words) => {
  expect(sizesInWords(lotSizes(players, lot))).toBe(words);
});

it('puts everybody in one team, in sizes that differ by one at most', () => {
  for (const players of range(2, 40)) {
    for (const size of range(2, 9)) {
      const teams = drawLots(range(players), { size }, players * size);
      const sizes = teams.map((team) => team.length);
      expect(teams.flat().sort((a, b) => a - b)).toEqual(range(players));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(size + 1);
    }
  }
});

it('repeats itself for one seed, and favours no partner over many', () => {
  expect(drawLots(range(12), { size: 3 }, 7)).toEqual(drawLots(range(12), { size: 3 }, 7));
  const partners = range(5000).map((seed) => {
    const pair = drawLots(range(6), { size: 2 }, seed).find((team) => team.includes(0))!;
    return Math.max(...pair);
  });
  const counts = Object.values(countBy(partners, (partner) => partner));
  expect(counts).toHaveLength(5);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
