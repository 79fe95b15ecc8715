import { groupBy, sumBy } from 'es-toolkit';
import { adjusted } from './adjustments';
import { goneHomeAtCuts } from './cut-lines';
import { adjustmentSums, countingIn, inMeasure, lastGameOf, stageInPlay, type Play } from './play';
import type { Ranked } from './ranks';
import { addResults, type CountedCard, type Result } from './result';
import { orderByStage, type Placing, type StageOrder, type StageResult } from './stage-order';
import { stageOfGame, stagesOf } from './stages';

export interface PlayerResult extends Result {
  playerId: string;
  games: number;
  /** Null unless every card of the player's has its boxes. */
  baluts: number | null;
  cards: CountedCard[];
}

interface StagedPlayer extends PlayerResult {
  stages: StageResult[];
}

/** Its score and points are those of the stage reached. Its games, Baluts and cards are all of them. */
export type PlayerStanding = Ranked<StagedPlayer & Placing>;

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

/** A player is in a stage by a card or a seat, so no correction before it can put them out. */
export function rankPlayers(play: Play): StageOrder<StagedPlayer> {
  const inPlay = stagesOf(play).slice(0, stageInPlay(play) + 1);
  const seated = new Map(play.entrants.map(({ playerId, lastSeated }) => [playerId, lastSeated]));
  const adjustmentIn = adjustmentSums(play);
  const players = playerResults(play.cards).map((player) => {
    const lastGame = Math.max(lastGameOf(player.cards), seated.get(player.playerId) ?? 0);
    const stages = inPlay.slice(0, stageOfGame(play.cuts, lastGame) + 1).map((stage) => {
      const cards = countingIn(stage, player.cards);
      const adjustment = adjustmentIn(stage, [player.playerId]);
      const { score, points } = adjusted(inMeasure(play, addResults(cards)), adjustment);
      return { score, points, adjustment, games: sumBy(cards, (card) => card.games) };
    });
    return Object.assign(player, { stages });
  });
  const throwOffs = play.throwOffs.filter(({ kind }) => kind === 'players');
  return orderByStage(
    players,
    ({ playerId }) => playerId,
    throwOffs,
    goneHomeAtCuts(play, 'players'),
  );
}

/** How many of a tournament's games anyone played. */
export function gamesPlayed(cards: readonly CountedCard[]): number {
  const played = new Set<number>();
  for (const { game, games } of cards) {
    for (let covered = game; covered < game + games; covered++) played.add(covered);
  }
  return played.size;
}
