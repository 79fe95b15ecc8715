import { difference, isSubset, xor } from 'es-toolkit';
import type { Result } from './result';
import type { ContenderKind } from './stages';

export interface Contenders {
  kind: ContenderKind;
  /** Players' ids or teams' names, the best first. */
  order: string[];
}

export interface ThrowOff extends Contenders {
  id: string;
  /** The result that they were level on. */
  thrownFor: Result;
  /** Absent for the games before the first cut. */
  stage?: number;
}

/** All who are level on one result in one stage, whether or not they have thrown off. */
export interface Tie {
  stage: number;
  keys: string[];
  /** Those of them who had withdrawn by the cut after that stage. They need not throw, and then come last. */
  goneHome?: string[];
  result: Result;
}

/** Whether a throw-off names just those of one level group. */
export function settles(order: readonly string[], level: readonly string[]): boolean {
  return order.length > 1 && order.length === level.length && xor(order, level).length === 0;
}

/**
 * A throw-off lapses when its tie is gone, and holds again when the same contenders are back on the
 * result that they threw for.
 */
export function holdsFor({ order, thrownFor, stage = 0 }: ThrowOff, tie: Tie): boolean {
  const { score, points } = tie.result;
  const isSameResult = thrownFor.score === score && thrownFor.points === points;
  return stage === tie.stage && isSameResult && settlesTie(order, tie);
}

function settlesTie(order: readonly string[], { keys, goneHome = [] }: Tie): boolean {
  const notThrowing = difference(goneHome, order);
  return isSubset(keys, order) && settles(order, difference(keys, notThrowing));
}

/** The tie of just these. Where they were level in two stages, it is the later that needs settling. */
export function tieOf(order: readonly string[], ties: readonly Tie[]): Tie | undefined {
  return ties.findLast((tie) => settlesTie(order, tie));
}
