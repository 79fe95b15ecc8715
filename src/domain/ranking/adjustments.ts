import type { Result } from './result';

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

export function adjusted({ score, points }: Result, amount: number): Result {
  return points === null ? { score: score + amount, points } : { score, points: points + amount };
}
