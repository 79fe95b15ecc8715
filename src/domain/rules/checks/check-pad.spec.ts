import fc from 'fast-check';
import { anyRuleSet, SEEDED } from '../../../../test/support/arbitraries';
import { checkPad } from './check-pad';
import { byRow } from '../rows';
import { scorePad } from '../scores/score-pad';
import { STANDARD_RULE_SETS } from '../standard-rule-sets';
import { wordPadFaults } from './fault-words';
import { faultsOf } from './verdict';

const { stc, ibf, jackpot } = STANDARD_RULE_SETS;
const scratched = (rules, rows = {}) => ({
  ...byRow(() => Array(rules.boxesPerRow).fill(0)),
  ...rows,
});
const places = (rules, ...cards) =>
  faultsOf(checkPad(rules, cards)).map(({ path }) => path.slice(1).join('/'));

it('finds every wrong box of every card', () => {
  const first = scratched(ibf, { fours: [4, 5, 8, '8'], house: [7], yahtzee: [50] });
  const second = scratched(ibf, { straight: 20, balut: [0, 0, 0, 20] });
  expect(places(ibf, { boxes: first }, { boxes: second })).toEqual([
    '0/boxes/yahtzee',
    '0/boxes/fours/1',
    '0/boxes/fours/3',
    '0/boxes/house',
    '1/boxes/straight',
    '1/boxes/balut/3',
  ]);
});

it('names the one nearest value beyond the end of a row', () => {
  const faults = faultsOf(checkPad(stc, [{ boxes: scratched(stc, { sixes: [36] }) }]));
  expect(faults).toMatchObject([
    { code: 'box-impossible', row: 'sixes', value: 36, nearest: [30] },
  ]);
  expect(wordPadFaults(stc, faults, ['Mei'])[0].detail).toBe(
    "Mei's Sixes is 36, which no throw makes. The nearest is 30.",
  );
});

it.each([
  ['fours', 12, 16],
  ['fives', 15, 20],
  ['sixes', 18, 24],
  ['straight', 15, 20],
  ['house', 21, 22],
  ['choice', 24, 25],
])('takes no %s jackpot of %i, but one of %i', (row, under, least) => {
  const staking = (value) => ({ boxes: scratched(jackpot), jackpots: { [row]: value } });
  expect(places(jackpot, staking(under), staking(least), staking(0))).toEqual([
    `0/jackpots/${row}`,
  ]);
});

it('takes guesses and jackpots only where the rules have them', () => {
  const card = { boxes: scratched(ibf), guess: 1, jackpots: { fours: 16, balut: 50 } };
  expect(places(ibf, card)).toEqual(['0/jackpots/fours', '0/jackpots/balut', '0/guess']);
  expect(places(jackpot, card)).toEqual(['0/jackpots/balut']);
});

it('holds a total alone to the range, with points just where they rank', () => {
  const cards = [
    { total: 0 },
    { total: 183 },
    { total: 184 },
    { total: 90.5 },
    { total: 9, points: 1 },
    {},
  ];
  expect(places(stc, ...cards)).toEqual(['2/total', '3/total', '4/points', '5']);
  const withPoints = [undefined, -3, -2, 29, 30].map((points) => ({ total: 400, points }));
  expect(places(ibf, ...withPoints)).toEqual(['0/points', '1/points', '4/points']);
});

it('holds written points against those earned', () => {
  const cards = [-2, 0].map((points) => ({ boxes: scratched(ibf), points }));
  expect(places(ibf, ...cards)).toEqual(['1/points']);
});

it('wants boxes on all cards or on none, where there is a guess', () => {
  const cards = [{ boxes: scratched(ibf) }, { total: 400, points: 5 }, { absent: true }];
  expect(places(jackpot, ...cards)).toEqual(['1/boxes']);
  expect(places(ibf, ...cards)).toEqual([]);
});

it("takes no figure on an absent player's card, and short rows on a retired one's", () => {
  const retired = { retired: true, boxes: { fours: [8] } };
  expect(places(stc, { absent: true, total: 90 }, retired)).toEqual(['0/total']);
});

it('gives a verdict on anything, and what it passes can be scored', () => {
  const figure = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(30));
  const rows = fc.dictionary(fc.constantFrom('fours', 'balut', 'x'), figure);
  const fields = { boxes: fc.oneof(rows, figure), jackpots: fc.oneof(rows, figure) };
  const card = fc.record(
    { ...fields, total: figure, points: figure, guess: figure, retired: fc.boolean() },
    { requiredKeys: [] },
  );
  const property = fc.property(anyRuleSet, fc.array(card, { maxLength: 2 }), (rules, cards) => {
    const checked = checkPad(rules, cards);
    if (!checked.ok) return checked.faults.length > 0;
    return scorePad(rules, checked.value).every(({ score }) => Number.isInteger(score));
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
