import { groupBy, sumBy } from 'es-toolkit';
import { levelGroups, withRanks, type Ranked } from './ranks';
import { addResults, betterFirst, type CountedCard, type Result } from './result';
import { afterThrowOffs, type ThrowOffOrder } from './throw-offs';

export interface PlayerResult extends Result {
  playerId: string;
  games: number;
  /** Null unless every card of the player's has its boxes. */
  baluts: number | null;
  cards: CountedCard[];
}

/** Sums each player's cards. Level players come in the order of their first cards. */
export function playerResults(cards: readonly CountedCard[]): PlayerResult[] {
  return Object.entries(groupBy(cards, (card) => card.playerId)).map(([playerId, own]) => ({
    playerId,
    games: sumBy(own, (card) => card.games),
    ...addResults(own),
    baluts: own.every((card) => card.baluts !== null)
      ? sumBy(own, (card) => card.baluts ?? 0)
      : null,
    cards: own.toSorted((a, b) => a.game - b.game),
  }));
}

export function rankPlayers(
  cards: readonly CountedCard[],
  throwOffs: readonly ThrowOffOrder[] = [],
): Ranked<PlayerResult>[] {
  const groups = levelGroups(playerResults(cards), betterFirst);
  return withRanks(afterThrowOffs(groups, ({ playerId }) => playerId, throwOffs));
}

/** How many of a tournament's games anyone played. */
export function gamesPlayed(cards: readonly CountedCard[]): number {
  const played = new Set<number>();
  for (const { game, games } of cards) {
    for (let covered = game; covered < game + games; covered++) played.add(covered);
  }
  return played.size;
}
