// The pages import this file, so it stays small.
import { groupBy } from 'es-toolkit';
import { addResults, betterFirst, type Result } from './result';

export interface PlayedCard extends Result {
  tournamentId: string;
  /** Null for an imported card, whose table is not known. */
  padId: string | null;
}

export interface Tally {
  won: number;
  level: number;
  lost: number;
}

/**
 * How the first player has fared: in games at one table, and over tournaments that both played.
 * All the cards must be of rules that score alike.
 */
export function headToHead(
  own: readonly PlayedCard[],
  theirs: readonly PlayedCard[],
): { games: Tally; nights: Tally } {
  return {
    games: tally(byPad(own), byPad(theirs)),
    nights: tally(byTournament(own), byTournament(theirs)),
  };
}

function byPad(cards: readonly PlayedCard[]): Record<string, PlayedCard[]> {
  const onPads = cards.filter((card) => card.padId !== null);
  return groupBy(onPads, (card) => card.padId!);
}

function byTournament(cards: readonly PlayedCard[]): Record<string, PlayedCard[]> {
  return groupBy(cards, (card) => card.tournamentId);
}

function tally(own: Record<string, Result[]>, theirs: Record<string, Result[]>): Tally {
  const verdicts = Object.entries(own).flatMap(([meeting, cards]) => {
    const other = theirs[meeting];
    return other ? [betterFirst(addResults(cards), addResults(other))] : [];
  });
  const count = (sign: number): number =>
    verdicts.filter((each) => Math.sign(each) === sign).length;
  return { won: count(-1), level: count(0), lost: count(1) };
}
