import { Problem } from '../../platform/http/problem';

/**
 * What a club may grow to. Only an act that adds to it is refused, and never a pad: so a tournament that
 * has begun can always be finished, and a club that is past a limit still reads and corrects.
 */
export const CAPACITY = {
  seasons: 200,
  tournaments: 5000,
  cards: 500_000,
  'past winners': 5000,
  cardsOfASeason: 100_000,
};

export function refuseOverCapacity(
  what: Exclude<keyof typeof CAPACITY, 'cardsOfASeason'>,
  total: number,
): void {
  if (total <= CAPACITY[what]) return;
  throw Problem.tooLarge(
    `A club holds ${inFigures(CAPACITY[what])} ${what} at most, and this one would have ` +
      `${inFigures(total)}. Delete what it no longer needs, or go on in a second club.`,
  );
}

export function refuseOverSeasonCapacity(season: string, cards: number): void {
  if (cards <= CAPACITY.cardsOfASeason) return;
  throw Problem.tooLarge(
    `A season holds ${inFigures(CAPACITY.cardsOfASeason)} cards at most, and ` +
      `${season} would have ${inFigures(cards)}. Make it two seasons.`,
  );
}

const inFigures = (count: number): string => count.toLocaleString('en');
