import { sumBy } from 'es-toolkit';
import { ROWS } from '../rows';
import { incentiveOf, jackpotOf, MOST_AT_A_TABLE, type RuleSet } from '../rule-set';
import { highestBox } from './box-values';

export interface Range {
  least: number;
  most: number;
}

export function isWholeWithin(range: Range, value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= range.least && Number(value) <= range.most;
}

export function scoreRange(rules: RuleSet): Range {
  return { least: 0, most: rules.boxesPerRow * sumBy(ROWS, (row) => highestBox(rules, row)) };
}

export function pointsRange(rules: RuleSet): Range {
  const rowOutcomes = ROWS.map((row) => {
    const stake = jackpotOf(rules, row)?.stake ?? 0;
    return [incentiveOf(rules, row)?.points ?? 0, stake, -stake];
  });
  const bandOutcomes = rules.bands.length > 0 ? rules.bands.map((band) => band.points) : [0];
  const lines = [...rowOutcomes, [0, ...rules.balutPoints], [0, rules.guessPoints], bandOutcomes];
  return {
    least: sumBy(lines, (outcomes) => Math.min(...outcomes)),
    most: sumBy(lines, (outcomes) => Math.max(...outcomes)),
  };
}

export function guessRange(rules: RuleSet): Range {
  return { least: 0, most: MOST_AT_A_TABLE * rules.boxesPerRow };
}
