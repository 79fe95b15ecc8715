// The pages import this file, so it stays small.
import { betterFirst, type Result } from './result';

/** One player's part in one tournament. */
export interface PlayedNight extends Result {
  tournamentId: string;
  rank: number;
  stageName: string | null;
  /** An imported card has no pad, since its table is not known. */
  cards: readonly (Result & { padId: string | null })[];
}

export interface Tally {
  won: number;
  level: number;
  lost: number;
}

/**
 * How the first player has fared: in games at one table, by the cards, and in tournaments that both
 * played, by their ranks. The first player's must all be of rules that score alike.
 */
export function headToHead(
  own: readonly PlayedNight[],
  theirs: readonly PlayedNight[],
): { games: Tally; nights: Tally } {
  const cardsOf = (nights: readonly PlayedNight[]): PlayedNight['cards'] =>
    nights.flatMap(({ cards }) => cards).filter(({ padId }) => padId !== null);
  return {
    games: tally(cardsOf(own), cardsOf(theirs), 'padId', betterFirst),
    nights: tally(own, theirs, 'tournamentId', higherFirst),
  };
}

/** A night on which the two were level stays so, whoever won a throw-off. */
function higherFirst(a: PlayedNight, b: PlayedNight): number {
  const isLevel = a.stageName === b.stageName && betterFirst(a, b) === 0;
  return isLevel ? 0 : a.rank - b.rank;
}

function tally<Part>(
  own: readonly Part[],
  theirs: readonly Part[],
  meeting: keyof Part,
  bestFirst: (a: Part, b: Part) => number,
): Tally {
  const others = new Map(theirs.map((part) => [part[meeting], part]));
  const verdicts = own.flatMap((part) => {
    const other = others.get(part[meeting]);
    return other ? [Math.sign(bestFirst(part, other))] : [];
  });
  const count = (sign: number): number => verdicts.filter((each) => each === sign).length;
  return { won: count(-1), level: count(0), lost: count(1) };
}
