import { boxValues } from './box-values';
import { guessRange, isWholeWithin } from './ranges';
import { ROW_NAMES, type Row } from './rows';
import { jackpotOf, type RuleSet } from './rule-set';

// Each of these gives the words for what is wrong with one figure, or null where it is right.

export function boxFault(rules: RuleSet, row: Row, value: unknown, label: string): string | null {
  if (typeof value !== 'number') return `${label} needs a number, or 0 for a scratch.`;
  const legal = boxValues(rules, row);
  if (legal.includes(value)) return null;

  const nearest = [legal.findLast((box) => box < value), legal.find((box) => box > value)];
  const found = nearest.filter((box) => box !== undefined);
  const advice = `The nearest ${found.length === 1 ? 'is' : 'are'} ${found.join(' and ')}.`;
  return `${label} is ${value}, which no throw makes. ${advice}`;
}

export function jackpotFault(rules: RuleSet, row: Row, value: unknown, who: string): string | null {
  const jackpot = jackpotOf(rules, row);
  const label = `${who}'s ${ROW_NAMES[row]} jackpot`;
  if (!jackpot) return `${label} cannot be played: ${rules.name} has no jackpot in that row.`;
  if (typeof value === 'number' && value > 0 && value < jackpot.minimum) {
    return `${label} is ${value}, but a jackpot there needs ${jackpot.minimum} or more.`;
  }
  return boxFault(rules, row, value, label);
}

export function guessFault(rules: RuleSet, value: unknown, who: string): string | null {
  if (rules.guessPoints === 0) return `${who} has a guess, but ${rules.name} has no guessing.`;
  const range = guessRange(rules);
  if (isWholeWithin(range, value)) return null;
  return `${who}'s guess must be a whole number of Baluts, from 0 to ${range.most}.`;
}
