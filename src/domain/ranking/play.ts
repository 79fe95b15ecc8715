import { groupBy, sumBy } from 'es-toolkit';
import type { Measure } from '../rules/rule-set';
import type { Adjustment } from './adjustments';
import type { CountedCard, Result } from './result';
import { stageOfGame, type ContenderKind, type Format, type Stage } from './stages';
import type { ThrowOff } from './throw-offs';

export interface SideCard extends CountedCard {
  team: string | null;
  club: string | null;
}

/** What a cut must know of an entrant, beside their cards. */
export interface CutEntrant {
  playerId: string;
  team: string | null;
  /** Null unless they have withdrawn. */
  lastGame: number | null;
  /** The last game in which they retired, or had a seat and had not withdrawn. 0 for none. */
  lastSeated: number;
}

/** All that a tournament's results are made from. */
export interface Play extends Format {
  measure: Measure;
  /** Null for teams at a team event, and otherwise players. */
  cutsBy: ContenderKind | null;
  cards: readonly SideCard[];
  /** How many of a team's cards count in each game. */
  teamSize: number | null;
  adjustments: readonly Adjustment[];
  /** With those whose tie is gone. */
  throwOffs: readonly ThrowOff[];
  /** May be empty where there is no cut. */
  entrants: readonly CutEntrant[];
}

/** The last stage that has a card. One that is only drawn does not yet change the order. */
export function stageInPlay({ cuts, cards }: Play): number {
  return stageOfGame(cuts, lastGameOf(cards));
}

export function lastGameOf(cards: readonly CountedCard[]): number {
  return cards.reduce((last, { game }) => Math.max(last, game), 0);
}

export function countingIn<Item extends { game: number }>(
  { countsFrom, toGame }: Stage,
  items: readonly Item[],
): Item[] {
  return items.filter(({ game }) => game >= countsFrom && game <= toGame);
}

/**
 * Gives the function that sums some players' penalties and bonuses in a stage. One that was given in
 * a game which the tournament no longer has counts in its last.
 */
export function adjustmentSums(play: Play): (stage: Stage, playerIds: string[]) => number {
  const given = play.adjustments.map((each) => ({
    ...each,
    game: Math.min(each.game, play.games),
  }));
  const byPlayer = new Map(Object.entries(groupBy(given, ({ playerId }) => playerId)));
  return (stage, playerIds) =>
    sumBy(playerIds, (id) =>
      sumBy(countingIn(stage, byPlayer.get(id) ?? []), ({ amount }) => amount),
    );
}

/** A sum of no cards does not show what ranks. */
export function inMeasure({ measure }: Play, { score, points }: Result): Result {
  return { score, points: measure === 'points' ? (points ?? 0) : null };
}
