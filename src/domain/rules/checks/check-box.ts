import type { Row } from '../rows';
import { jackpotOf, type RuleSet } from '../rule-set';
import { boxValues } from '../scores/box-values';
import { guessRange, isWholeWithin } from '../scores/ranges';
import type { BoxPlace, Reason } from './reasons';

// Each of these gives what is wrong with one figure, or null where it is right.

export function boxFault(rules: RuleSet, place: BoxPlace, value: unknown): Reason | null {
  if (typeof value !== 'number') return { code: 'box-not-a-number', ...place };
  const legal = boxValues(rules, place.row);
  if (legal.includes(value)) return null;
  const around = [legal.findLast((box) => box < value), legal.find((box) => box > value)];
  const nearest = around.filter((box) => box !== undefined);
  return { code: 'box-impossible', ...place, value, nearest };
}

export function jackpotFault(rules: RuleSet, row: Row, value: unknown): Reason | null {
  const jackpot = jackpotOf(rules, row);
  if (!jackpot) return { code: 'jackpot-not-in-rules', row };
  if (typeof value === 'number' && value > 0 && value < jackpot.minimum) {
    return { code: 'jackpot-too-low', row, value, minimum: jackpot.minimum };
  }
  return boxFault(rules, { row, box: 'jackpot' }, value);
}

export function guessFault(rules: RuleSet, value: unknown): Reason | null {
  if (rules.guessPoints === 0) return { code: 'guess-not-in-rules' };
  const range = guessRange(rules);
  return isWholeWithin(range, value) ? null : { code: 'guess-out-of-range', range };
}
