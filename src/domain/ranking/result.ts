import { sumBy } from 'es-toolkit';

export interface Result {
  score: number;
  /** Null where score ranks. */
  points: number | null;
}

/** A card that counts. An imported tournament's total is one card that stands for several games. */
export interface CountedCard extends Result {
  playerId: string;
  game: number;
  games: number;
  baluts: number | null;
}

/** The figure that ranks. */
export function measureOf({ score, points }: Result): number {
  return points ?? score;
}

/** Sorts the better first: by points where there are any, then by score. */
export function betterFirst(a: Result, b: Result): number {
  return measureOf(b) - measureOf(a) || b.score - a.score;
}

export function addResults(results: readonly Result[]): Result {
  const hasPoints = results.some((result) => result.points !== null);
  return {
    score: sumBy(results, (result) => result.score),
    points: hasPoints ? sumBy(results, (result) => result.points ?? 0) : null,
  };
}
