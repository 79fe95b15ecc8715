import { memoize, uniq, uniqBy } from 'es-toolkit';
import { byRow, type Row } from '../rows';
import type { BalutScore, RuleSet } from '../rule-set';
import { allThrows, handOf, scoreDice } from './dice';

// 252 hands stand for the 7,776 throws.
const HANDS = uniqBy(allThrows(), handOf);

const valuesByRow = memoize(
  (balutScore: BalutScore): Record<Row, number[]> =>
    byRow((row) => {
      const scores = HANDS.map((dice) => scoreDice(balutScore, row, dice));
      return uniq([0, ...scores]).sort((a, b) => a - b);
    }),
  { getCacheKey: ({ base, addPips }) => `${base} ${addPips}` },
);

/** What a box of the row can hold, in rising order from the scratch. */
export function boxValues(rules: RuleSet, row: Row): readonly number[] {
  return valuesByRow(rules.balutScore)[row];
}

export function highestBox(rules: RuleSet, row: Row): number {
  return Math.max(...boxValues(rules, row));
}
