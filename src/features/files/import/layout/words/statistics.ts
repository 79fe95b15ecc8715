/** What is known of some scores, without keeping them. */
export interface Spread {
  count: number;
  sum: number;
  most: number;
  least: number;
}

/** A figure, beside the scores that it may be worked out from. */
export interface Sample {
  figure: number;
  of: Spread;
}

export const NO_SCORES: Spread = { count: 0, sum: 0, most: -Infinity, least: Infinity };

export function withScore(spread: Spread, score: number | null): Spread {
  if (!score) return spread;
  const { count, sum, most, least } = spread;
  return {
    count: count + 1,
    sum: sum + score,
    most: Math.max(most, score),
    least: Math.min(least, score),
  };
}

const STATISTICS = [
  ({ figure, of }: Sample): boolean => figure === of.most,
  ({ figure, of }: Sample): boolean => figure === of.least,
  ({ figure, of }: Sample): boolean => figure === of.count,
  ({ figure, of }: Sample): boolean => figure === of.sum,
  ({ figure, of }: Sample): boolean => Math.abs(figure - of.sum / of.count) <= 0.5,
];

/** Whether all the figures are the most, the least, the count, the sum or the mean of their scores. */
export function areOneStatistic(samples: Sample[]): boolean {
  const isTelling = samples.some(({ of }) => of.most > of.least);
  return isTelling && STATISTICS.some((holds) => samples.every(holds));
}

/** No player scores the same three nights running, as a fee or a kitty is. */
export function areConstant(samples: Sample[]): boolean {
  return samples.length > 2 && samples.every(({ figure }) => figure === samples[0]!.figure);
}
