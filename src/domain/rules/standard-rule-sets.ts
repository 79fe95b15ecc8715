import type { Band, RuleSet } from './rule-set';

const stc: RuleSet = {
  id: 'stc',
  name: 'STC',
  measure: 'score',
  boxesPerRow: 1,
  balutScore: { base: 30, addPips: false },
  starter: 'same',
  incentives: [],
  balutPoints: [],
  bands: [],
  guessPoints: 0,
  jackpots: [],
};

const simple: RuleSet = {
  ...stc,
  id: 'simple',
  name: 'Simple Balut',
  boxesPerRow: 4,
  balutScore: { base: 20, addPips: true },
  starter: 'best',
};

const BANDS_FROM_300: Band[] = [
  { from: 300, points: -1 },
  { from: 350, points: 0 },
  { from: 400, points: 1 },
  { from: 450, points: 2 },
  { from: 500, points: 3 },
  { from: 550, points: 4 },
  { from: 600, points: 5 },
  { from: 650, points: 6 },
];

const ibf: RuleSet = {
  ...simple,
  id: 'ibf',
  name: 'International Balut Federation',
  measure: 'points',
  starter: 'same',
  incentives: [
    { row: 'fours', target: 52, points: 2 },
    { row: 'fives', target: 65, points: 2 },
    { row: 'sixes', target: 78, points: 2 },
    { row: 'straight', target: null, points: 4 },
    { row: 'house', target: null, points: 3 },
    { row: 'choice', target: 100, points: 2 },
  ],
  balutPoints: [2, 4, 6, 8],
  bands: [{ from: 0, points: -2 }, ...BANDS_FROM_300],
};

const jackpot: RuleSet = {
  ...ibf,
  id: 'jackpot',
  name: 'Jackpot Balut',
  starter: 'best',
  balutPoints: [3, 8, 12, 16],
  bands: [{ from: 0, points: -3 }, { from: 250, points: -2 }, ...BANDS_FROM_300],
  guessPoints: 4,
  // These figures are ours: the official score card, which holds them, was not available.
  jackpots: [
    { row: 'fours', minimum: 16, stake: 4 },
    { row: 'fives', minimum: 20, stake: 4 },
    { row: 'sixes', minimum: 24, stake: 4 },
    { row: 'straight', minimum: 20, stake: 8 },
    { row: 'house', minimum: 22, stake: 6 },
    { row: 'choice', minimum: 25, stake: 4 },
  ],
};

export const STANDARD_RULE_SETS = { stc, simple, ibf, jackpot };

export function standardRuleSet(id: string): RuleSet | undefined {
  return Object.values(STANDARD_RULE_SETS).find((rules) => rules.id === id);
}
