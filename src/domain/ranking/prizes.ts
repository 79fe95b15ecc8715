import { uniq } from 'es-toolkit';
import { gamesPlayed, type PlayerResult } from './player-standings';
import { levelGroups, type Ranked } from './ranks';
import { betterFirst, measureOf, type Result } from './result';
import type { TeamResult } from './team-standings';

export type PrizeKind = 'winner' | 'highest-game' | 'most-baluts' | 'lowest-total' | 'winning-team';

export const PRIZE_NAMES: Record<PrizeKind, string> = {
  winner: 'Winner',
  'highest-game': 'Highest game',
  'most-baluts': 'Most Baluts',
  'lowest-total': 'Lowest total',
  'winning-team': 'Winning team',
};

/** Everyone who is level for a prize shares it. */
export interface Prize {
  kind: PrizeKind;
  /** The score or the points, whichever ranks; for most-baluts, the count. */
  figure: number;
  playerIds: string[];
  teams: string[];
}

/** A prize that nobody has won is left out, and so is one whose winner a total could be hiding. */
export function awardPrizes(players: Ranked<PlayerResult>[], teams: Ranked<TeamResult>[]): Prize[] {
  const cards = players.flatMap((player) => player.cards);
  const hidden = hiddenPrizes(players);
  const singleGames = hidden.includes('highest-game') ? [] : cards;
  const balutMakers = hidden.includes('most-baluts') ? [] : players.filter(({ baluts }) => baluts);
  const everyGame = gamesPlayed(cards);
  const stayers = players.filter((player) => player.games === everyGame);
  const bestTeams = teams.filter(({ rank }) => rank === 1);

  const prizes = [
    prize(
      'winner',
      players.filter(({ rank }) => rank === 1),
      measureOf,
    ),
    prize('highest-game', top(singleGames, betterFirst), measureOf),
    prize(
      'most-baluts',
      top(balutMakers, (a, b) => b.baluts! - a.baluts!),
      (player) => player.baluts!,
    ),
    prize(
      'lowest-total',
      top(stayers, (a, b) => betterFirst(b, a)),
      measureOf,
    ),
  ].flat();
  if (bestTeams[0]) {
    const names = bestTeams.map(({ team }) => team);
    prizes.push({
      kind: 'winning-team',
      figure: measureOf(bestTeams[0]),
      playerIds: [],
      teams: names,
    });
  }
  return prizes;
}

/** The prizes whose winner a total could be hiding. */
export function hiddenPrizes(players: PlayerResult[]): ('highest-game' | 'most-baluts')[] {
  const hidden: ReturnType<typeof hiddenPrizes> = [];
  if (players.some(({ cards }) => cards.some(({ games }) => games > 1)))
    hidden.push('highest-game');
  if (players.some(({ baluts }) => baluts === null)) hidden.push('most-baluts');
  return hidden;
}

function top<Row>(rows: readonly Row[], bestFirst: (a: Row, b: Row) => number): Row[] {
  return levelGroups(rows, bestFirst)[0] ?? [];
}

function prize<Row extends Result & { playerId: string }>(
  kind: PrizeKind,
  winners: Row[],
  figureOf: (winner: Row) => number,
): Prize[] {
  if (!winners[0]) return [];
  const playerIds = uniq(winners.map(({ playerId }) => playerId));
  return [{ kind, figure: figureOf(winners[0]), playerIds, teams: [] }];
}
