import { sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { SEEDED } from '../../../../test/support/arbitraries';
import { announceHalfTime } from './half-time';
import { rowOdds } from './row-odds';
import { ROWS } from '../rows';
import { STANDARD_RULE_SETS } from '../standard-rule-sets';

const { stc } = STANDARD_RULE_SETS;
const oddsOf = (row) => [...rowOdds({ row, balutScore: stc.balutScore })];
const announce = (...lines) =>
  announceHalfTime(
    stc,
    lines.map(([score, rowLeft], seat) => ({ playerId: `${seat}`, score, rowLeft })),
  );

it('plays each last row for its known best mean', () => {
  const means = ROWS.map((row) => sumBy(oddsOf(row), ([figure, chance]) => figure * chance));
  expect(means.map((mean) => mean.toFixed(4))).toEqual([
    '8.4259',
    '10.5324',
    '12.6389',
    '4.6831',
    '6.9657',
    '23.3333',
    '1.3809',
  ]);
});

it('says what passes the leader, and the lowest box that gives it', () => {
  const lines = announce([100, 'balut'], [91, 'fours'], [79, 'straight']);
  expect(lines.map(({ needs, leastBox }) => [needs, leastBox])).toEqual([
    [0, 0],
    [10, 12],
    [22, null],
  ]);
  expect(lines[2].winChance).toBe(0);
  expect(announce([90, 'fives'], [90, 'balut']).map(({ leastBox }) => leastBox)).toEqual([5, 30]);
});

it('agrees with going through every way that three last turns can end', () => {
  const table = [
    [100, 'fours'],
    [96, 'sixes'],
    [90, 'house'],
  ];
  const [a, b, c] = table.map(([score, row]) =>
    oddsOf(row).map(([figure, p]) => [score + figure, p]),
  );
  const wins = [0, 0, 0];
  for (const ending of a.flatMap((x) => b.flatMap((y) => c.map((z) => [x, y, z])))) {
    const scores = ending.map(([score]) => score);
    const winners = [0, 1, 2].filter((seat) => scores[seat] === Math.max(...scores));
    for (const seat of winners)
      wins[seat] += (ending[0][1] * ending[1][1] * ending[2][1]) / winners.length;
  }
  announce(...table).forEach((line, seat) => expect(line.winChance).toBeCloseTo(wins[seat], 12));
});

it('shares out one whole win at any table', () => {
  const line = fc.tuple(fc.integer({ min: 70, max: 110 }), fc.constantFrom(...ROWS));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 8 }), (table) => {
    expect(sumBy(announce(...table), ({ winChance }) => winChance)).toBeCloseTo(1, 12);
  });
  fc.assert(property, SEEDED);
});
