import { highestBox } from './box-values';
import { scoreRange } from './ranges';
import { ROW_NAMES, type Row } from './rows';
import { incentiveOf, type RuleSet } from './rule-set';
import type { Fault } from './verdict';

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
  return given.map((field) => ({
    path: [field],
    detail: 'These rules rank by score and award no points. Base the variation on rules that do.',
  }));
}

function rowListFaults(field: string, items: { row: Row }[]): Fault[] {
  return items.flatMap(({ row }, index) => {
    const path = [field, index, 'row'];
    if (row === 'balut')
      return [
        {
          path,
          detail: 'The Balut row has no target or jackpot: its points go by the count of Baluts.',
        },
      ];
    const isRepeat = items.findIndex((item) => item.row === row) < index;
    return isRepeat ? [{ path, detail: `${ROW_NAMES[row]} is given twice.` }] : [];
  });
}

function incentiveFaults(rules: RuleSet): Fault[] {
  return rules.incentives.flatMap(({ row, target }, index) => {
    const most = rules.boxesPerRow * highestBox(rules, row);
    if (target === null || target <= most) return [];
    const detail = `${ROW_NAMES[row]} adds up to ${most} at most, so ${target} cannot be met.`;
    return [{ path: ['incentives', index, 'target'], detail }];
  });
}

function jackpotFaults(rules: RuleSet): Fault[] {
  return rules.jackpots.flatMap(({ row, minimum }, index) => {
    const faults: Fault[] = [];
    const most = highestBox(rules, row);
    if (minimum > most) {
      const detail = `A throw scores ${most} at most in ${ROW_NAMES[row]}.`;
      faults.push({ path: ['jackpots', index, 'minimum'], detail });
    }
    if (row !== 'balut' && !incentiveOf(rules, row)) {
      const detail = `A jackpot is staked on its row's incentive, and ${ROW_NAMES[row]} has none.`;
      faults.push({ path: ['jackpots', index, 'row'], detail });
    }
    return faults;
  });
}

function balutPointsFaults({ balutPoints, boxesPerRow }: RuleSet): Fault[] {
  if (balutPoints.length === 0 || balutPoints.length === boxesPerRow) return [];
  const detail = `Give the points for each count of Baluts from 1 to ${boxesPerRow}, or none.`;
  return [{ path: ['balutPoints'], detail }];
}

function bandFaults(rules: RuleSet): Fault[] {
  const { most } = scoreRange(rules);
  return rules.bands.flatMap(({ from }, index) => {
    const path = ['bands', index, 'from'];
    const before = rules.bands[index - 1];
    if (!before && from !== 0) return [{ path, detail: 'The first band must start from 0.' }];
    if (before && from <= before.from) {
      return [{ path, detail: `Bands go in rising order, and this one follows ${before.from}.` }];
    }
    return from > most ? [{ path, detail: `No card scores more than ${most}.` }] : [];
  });
}
