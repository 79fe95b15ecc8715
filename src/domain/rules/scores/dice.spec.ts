import { range } from 'es-toolkit';
import { boxValues } from './box-values';
import { allThrows, scoreDice } from './dice';
import { pointsRange, scoreRange } from './ranges';
import { ROWS } from '../rows';
import { STANDARD_RULE_SETS } from '../standard-rule-sets';

const { stc, ibf, jackpot } = STANDARD_RULE_SETS;
const THROWS = allThrows();

it('knows 7,776 different throws', () => {
  expect(new Set(THROWS.map(String)).size).toBe(7776);
});

// Counted on paper: 6^5 - 5^5 throws show a given face; a house is 6 * 5 * C(5,2); a straight, 2 * 5!.
it.each([
  ['fours', 4651, 4 * 6480],
  ['fives', 4651, 5 * 6480],
  ['sixes', 4651, 6 * 6480],
  ['straight', 240, 120 * 15 + 120 * 20],
  ['house', 300, 300 * 17.5],
  ['choice', 7776, 7776 * 17.5],
  ['balut', 6, 6 * 20 + 5 * 21],
])('%s is made by %i throws, for %i in all', (row, makers, sum) => {
  const scores = THROWS.map((dice) => scoreDice(ibf.balutScore, row, dice)).filter(Boolean);
  expect([scores.length, scores.reduce((a, b) => a + b)]).toEqual([makers, sum]);
});

it('does not take five of a kind for a house', () => {
  expect(scoreDice(stc.balutScore, 'house', [3, 3, 3, 3, 3])).toBe(0);
  expect(scoreDice(stc.balutScore, 'balut', [3, 3, 3, 3, 3])).toBe(30);
});

it.each(Object.values(STANDARD_RULE_SETS))(
  'lets a box of $id hold just what a throw makes',
  (rules) => {
    for (const row of ROWS) {
      const made = new Set([0, ...THROWS.map((dice) => scoreDice(rules.balutScore, row, dice))]);
      expect(new Set(boxValues(rules, row))).toEqual(made);
    }
  },
);

it('has the published values', () => {
  expect(boxValues(stc, 'house')).toEqual([0, 7, 8, 9, ...range(11, 25), 26, 27, 28]);
  expect(boxValues(ibf, 'balut')).toEqual([0, 25, 30, 35, 40, 45, 50]);
  const highest = Object.values(STANDARD_RULE_SETS).map((rules) => scoreRange(rules).most);
  expect(highest).toEqual([183, 812, 812, 812]);
  expect([pointsRange(ibf), pointsRange(jackpot)]).toEqual([
    { least: -2, most: 29 },
    { least: -33, most: 56 },
  ]);
});
