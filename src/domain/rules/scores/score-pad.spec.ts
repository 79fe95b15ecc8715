import { sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { anyPad, anyRuleSet, SEEDED } from '../../../../test/support/arbitraries';
import { checkPad } from '../checks/check-pad';
import { pointsRange } from './ranges';
import { byRow } from '../rows';
import { scorePad } from './score-pad';
import { STANDARD_RULE_SETS } from '../standard-rule-sets';

const { ibf, jackpot } = STANDARD_RULE_SETS;

/** Scoring does not check, so a row can be given as its sum alone. */
const card = (rows = {}, more = {}) => ({
  kind: 'boxes',
  boxes: { ...byRow(() => [0, 0, 0, 0]), ...rows },
  jackpots: {},
  guess: null,
  ...more,
});
const lineOf = (rules, name, ...cards) =>
  scorePad(rules, cards)[0].breakdown.find(({ line }) => line === name);

describe.each([
  ['fours', [52], [51], 2, 4],
  ['fives', [65], [64], 2, 4],
  ['sixes', [78], [77], 2, 4],
  ['straight', [15, 15, 15, 15], [20, 20, 20, 0], 4, 8],
  ['house', [7, 7, 7, 7], [28, 0, 28, 28], 3, 6],
  ['choice', [100], [99], 2, 4],
])('%s', (row, met, missed, points, stake) => {
  const earned = (rules, more) =>
    [met, missed].map((boxes) => lineOf(rules, row, card({ [row]: boxes }, more)).points);

  it('earns its incentive at the threshold, and not below', () => {
    for (const rules of [ibf, jackpot]) expect(earned(rules)).toEqual([points, 0]);
  });

  it('wins or loses its stake instead, once its jackpot is played', () => {
    const { minimum } = jackpot.jackpots.find((each) => each.row === row)!;
    expect(earned(jackpot, { jackpots: { [row]: minimum } })).toEqual([stake, -stake]);
  });
});

it.each([
  [0, 249, -2, -3],
  [250, 299, -2, -2],
  [300, 349, -1, -1],
  [350, 399, 0, 0],
  [400, 449, 1, 1],
  [450, 499, 2, 2],
  [500, 549, 3, 3],
  [550, 599, 4, 4],
  [600, 649, 5, 5],
  [650, 812, 6, 6],
])('a score from %i to %i earns %i under ibf and %i under jackpot', (low, high, ...points) => {
  for (const score of [low, high]) {
    const earned = [ibf, jackpot].map((rules) => lineOf(rules, 'band', card({ choice: [score] })));
    expect(earned.map((line) => line.points)).toEqual(points);
  }
});

it('pays for each count of Baluts', () => {
  const paid = (rules) =>
    [0, 1, 2, 3, 4].map(
      (count) => lineOf(rules, 'balut', card({ balut: Array(count).fill(25) })).points,
    );
  expect(paid(ibf)).toEqual([0, 2, 4, 6, 8]);
  expect(paid(jackpot)).toEqual([0, 3, 8, 12, 16]);
});

it("holds the guess against the whole table's Baluts, a retired player's too", () => {
  const others = [card({ balut: [30, 0, 0, 0] }), card({ balut: [50] }, { kind: 'retired' })];
  const earned = (guess) => lineOf(jackpot, 'guess', card({}, { guess }), ...others).points;
  expect([1, 2, 3, null].map(earned)).toEqual([0, 4, 0, 0]);
  expect(lineOf(jackpot, 'guess', card()).points).toBe(0);
});

it('keeps the jackpot throw out of the score, and explains the loss', () => {
  const staked = card({ fours: [12, 12, 12, 12] }, { jackpots: { fours: 16 } });
  expect(scorePad(jackpot, [staked])[0].score).toBe(48);
  expect(lineOf(jackpot, 'fours', staked).detail).toBe(
    'Fours scored 48: the incentive for 52 or more is missed, so the jackpot loses its stake.',
  );
});

describe('any legal pad', () => {
  const check = (property) =>
    fc.assert(
      fc.property(
        anyRuleSet.chain((rules) => fc.tuple(fc.constant(rules), anyPad(rules))),
        ([rules, written]) => property(rules, checkPad(rules, written).value),
      ),
      SEEDED,
    );

  it('passes, and its lines add up to figures within the range', () => {
    check((rules, cards) => {
      for (const { score, points, breakdown } of scorePad(rules, cards)) {
        expect(sumBy(breakdown, (line) => line.score ?? 0)).toBe(score);
        expect(points === null).toBe(rules.measure === 'score');
        expect(points ?? 0).toBeGreaterThanOrEqual(pointsRange(rules).least);
        expect(points ?? 0).toBeLessThanOrEqual(pointsRange(rules).most);
      }
    });
  });

  it('scores the same in any order of seats', () => {
    check((rules, cards) => {
      expect(scorePad(rules, cards.toReversed())).toEqual(scorePad(rules, cards).toReversed());
    });
  });
});
