import { sumBy } from 'es-toolkit';
import { gamesPlayed, type PlayerStanding } from './player-standings';
import type { Award } from './prize-list';
import { levelGroups } from './ranks';
import { betterFirst, measureOf, type CountedCard, type Result } from './result';
import { stageOfGame, type Cut } from './stages';
import { isTeamEvent } from './team-event';
import type { TeamStanding } from './team-standings';

/** All that the prizes are decided from. */
export interface Field {
  players: readonly PlayerStanding[];
  teams: TeamStanding[];
  cuts: readonly Cut[];
  /** By player, as they were on the night. */
  categoryIds: ReadonlyMap<string, readonly string[]>;
}

/** A player, or a team's players, who take one equal part of a prize between them. */
export interface Side {
  team: string | null;
  playerIds: string[];
}

export interface Contestant extends Side {
  /** The score or the points, whichever ranks; for most Baluts, the count. Null for a stage not yet played. */
  figure: number | null;
}

/** The prizes whose winner a total can hide. */
export const HIDDEN_KINDS = ['highest-game', 'most-baluts'] as const;
export type HiddenKind = (typeof HIDDEN_KINDS)[number];

/** Everyone who can win a prize, the best first, in groups that are level. */
export function orderFor(award: Award, field: Field): Contestant[][] | 'unknown' {
  const { players, categoryIds } = field;
  switch (award.kind) {
    case 'place':
      return byRank(players, (row) => alone(row, figureOfPlace(row)));
    case 'category-place': {
      const own = players.filter((row) =>
        categoryIds.get(row.playerId)?.includes(award.categoryId!),
      );
      return byRank(own, (row) => alone(row, figureOfPlace(row)));
    }
    case 'winning-team':
    case 'team-place':
      return byRank(isTeamEvent(field) ? field.teams : [], (row) => {
        return { team: row.team, playerIds: row.playerIds, figure: figureOfPlace(row) };
      });
    case 'highest-game':
      return byHighestGame(field);
    case 'most-baluts':
      return byBaluts(field);
    case 'lowest-total':
      return byLowestTotal(field);
    case 'spot':
      return [];
  }
}

function figureOfPlace(row: PlayerStanding | TeamStanding): number | null {
  return row.stages[row.stage]!.games > 0 ? measureOf(row) : null;
}

function byRank<Row extends { rank: number }>(
  rows: readonly Row[],
  toContestant: (row: Row) => Contestant,
): Contestant[][] {
  return levelGroups(rows, (a, b) => a.rank - b.rank).map((level) => level.map(toContestant));
}

function byHighestGame({ players }: Field): Contestant[][] | 'unknown' {
  if (players.some(({ cards }) => cards.some(({ games }) => games > 1))) return 'unknown';
  const best = players.map(({ cards }) => cards.toSorted(betterFirst)[0]!);
  return byResult(best, betterFirst);
}

function byBaluts({ players, cuts }: Field): Contestant[][] | 'unknown' {
  const cardsOf = (row: PlayerStanding): CountedCard[] => beforeFirstCut(row, cuts);
  if (players.flatMap(cardsOf).some(({ baluts }) => baluts === null)) return 'unknown';
  const makers = players
    .map((row) => {
      const count = sumBy(cardsOf(row), ({ baluts }) => baluts!);
      return alone(row, count);
    })
    .filter(({ figure }) => figure > 0);
  return levelGroups(makers, (a, b) => b.figure - a.figure);
}

function byLowestTotal({ players, cuts }: Field): Contestant[][] {
  const everyGame = gamesPlayed(players.flatMap((row) => beforeFirstCut(row, cuts)));
  const stayers = players
    .map(({ playerId, stages }) => ({ playerId, ...stages[0]! }))
    .filter(({ games }) => games > 0 && games === everyGame);
  return byResult(stayers, (a, b) => betterFirst(b, a));
}

/** Prizes for totals compare these games, which all played. */
function beforeFirstCut({ cards }: PlayerStanding, cuts: readonly Cut[]): CountedCard[] {
  return cards.filter(({ game }) => stageOfGame(cuts, game) === 0);
}

function byResult(
  rows: (Result & { playerId: string })[],
  bestFirst: (a: Result, b: Result) => number,
): Contestant[][] {
  const groups = levelGroups(rows, bestFirst);
  return groups.map((level) => level.map((row) => alone(row, measureOf(row))));
}

function alone<Figure extends number | null>(
  { playerId }: { playerId: string },
  figure: Figure,
): Contestant & { figure: Figure } {
  return { team: null, playerIds: [playerId], figure };
}
