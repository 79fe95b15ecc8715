import type { Row } from '../rows';
import { incentiveOf, type RuleSet } from '../rule-set';
import { highestBox } from '../scores/box-values';
import { scoreRange } from '../scores/ranges';
import { at, type Fault } from './verdict';

/** Finds what would make a club's variation unplayable, or its points ambiguous. */
export function checkRuleSet(rules: RuleSet): Fault[] {
  if (rules.measure === 'score') return needlessPointsFaults(rules);
  return [
    ...rowListFaults('incentives', rules.incentives),
    ...rowListFaults('jackpots', rules.jackpots),
    ...incentiveFaults(rules),
    ...jackpotFaults(rules),
    ...balutPointsFaults(rules),
    ...bandFaults(rules),
  ];
}

function needlessPointsFaults(rules: RuleSet): Fault[] {
  const lists = ['incentives', 'balutPoints', 'bands', 'jackpots'] as const;
  const given: string[] = lists.filter((field) => rules[field].length > 0);
  if (rules.guessPoints > 0) given.push('guessPoints');
  return given.map((field) => ({ path: [field], code: 'rules-award-no-points' }));
}

function rowListFaults(field: string, items: { row: Row }[]): Fault[] {
  return items.flatMap(({ row }, index) => {
    const path = [field, index, 'row'];
    if (row === 'balut' && field === 'incentives') return at(path, { code: 'balut-row-listed' });
    const isRepeat = items.findIndex((item) => item.row === row) < index;
    return isRepeat ? at(path, { code: 'row-listed-twice', row }) : [];
  });
}

function incentiveFaults(rules: RuleSet): Fault[] {
  return rules.incentives.flatMap(({ row, target }, index) => {
    const most = rules.boxesPerRow * highestBox(rules, row);
    if (target === null || target <= most) return [];
    return at(['incentives', index, 'target'], { code: 'target-too-high', row, target, most });
  });
}

function jackpotFaults(rules: RuleSet): Fault[] {
  return rules.jackpots.flatMap(({ row, minimum }, index) => {
    const faults: Fault[] = [];
    const most = highestBox(rules, row);
    if (minimum > most) {
      faults.push({ path: ['jackpots', index, 'minimum'], code: 'minimum-too-high', row, most });
    }
    if (row !== 'balut' && !incentiveOf(rules, row)) {
      faults.push({ path: ['jackpots', index, 'row'], code: 'jackpot-without-incentive', row });
    }
    return faults;
  });
}

function balutPointsFaults({ balutPoints, boxesPerRow }: RuleSet): Fault[] {
  if (balutPoints.length === 0 || balutPoints.length === boxesPerRow) return [];
  return [{ path: ['balutPoints'], code: 'balut-points-count' }];
}

function bandFaults(rules: RuleSet): Fault[] {
  const { most } = scoreRange(rules);
  return rules.bands.flatMap(({ from }, index) => {
    const path = ['bands', index, 'from'];
    const before = rules.bands[index - 1];
    if (!before && from !== 0) return at(path, { code: 'first-band-not-zero' });
    if (before && from <= before.from) {
      return at(path, { code: 'bands-out-of-order', previous: before.from });
    }
    return from > most ? at(path, { code: 'band-too-high', most }) : [];
  });
}
