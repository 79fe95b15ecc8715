// The pages import this file, so it stays small.
import type { Result } from './result';

export const LARGEST_ADJUSTMENT = 1000;
export const MOST_ADJUSTMENTS = 1000;
export const REASON_LENGTH = 200;

/** A penalty or a bonus. It stands beside the cards, and changes none. */
export interface Adjustment {
  id: string;
  playerId: string;
  /** It counts wherever this game does. */
  game: number;
  /** In what ranks: score or points. A penalty is below zero. */
  amount: number;
  reason: string;
}

export function adjustmentsOf(
  players: readonly { playerId: string }[],
  adjustments: readonly Adjustment[],
): Adjustment[] {
  const ids = new Set(players.map(({ playerId }) => playerId));
  return adjustments.filter(({ playerId }) => ids.has(playerId));
}

/** Such as "penalty of 10". */
export function adjustmentInWords(amount: number): string {
  return `${amount < 0 ? 'penalty' : 'bonus'} of ${Math.abs(amount)}`;
}

export function adjusted({ score, points }: Result, amount: number): Result {
  return points === null ? { score: score + amount, points } : { score, points: points + amount };
}
