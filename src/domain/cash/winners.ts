import { groupBy, uniq } from 'es-toolkit';
import type { PlayerResult } from '../ranking/player-standings';
import { awardPrizes, hiddenPrizes } from '../ranking/prizes';
import type { Ranked } from '../ranking/ranks';
import type { TeamResult } from '../ranking/team-standings';
import { awardKey, LAST_PAID_PLACE, type Award, type CashPrize } from './terms';

/** A player, or a team's players, who take one equal part of a prize between them. */
export interface Side {
  team: string | null;
  playerIds: string[];
}

/**
 * Who has won what, by `awardKey`. A prize that nobody has won is absent. Places that are tied
 * have the very same list.
 */
export type Winners = ReadonlyMap<string, readonly Side[] | 'unknown'>;

/** The prizes whose winner a total can hide. */
export const HIDDEN_KINDS = ['highest-game', 'most-baluts'] as const;
export type HiddenKind = (typeof HIDDEN_KINDS)[number];

/** The players who a secretary says won them. An empty list says that nobody did. */
export type NamedWinners = Partial<Record<HiddenKind, string[]>>;

export function findWinners(
  players: Ranked<PlayerResult>[],
  teams: Ranked<TeamResult>[],
  spotPrizes: readonly { name: string; playerIds: string[] }[],
): Winners {
  const winners = new Map<string, Side[] | 'unknown'>();
  const award = (prize: Award, sides: Side[] | 'unknown'): void => {
    if (sides.length > 0) winners.set(awardKey(prize), sides);
  };

  const placed = players.filter(({ rank }) => rank <= LAST_PAID_PLACE);
  for (const level of Object.values(groupBy(placed, ({ rank }) => rank))) {
    const sides = alone(level.map(({ playerId }) => playerId));
    for (const [index, { rank }] of level.slice(0, LAST_PAID_PLACE).entries()) {
      award({ kind: 'place', place: rank + index }, sides);
    }
  }
  for (const { kind, playerIds, teams: names } of awardPrizes(players, teams)) {
    if (kind === 'winner') continue;
    const best = teams.filter(({ team }) => names.includes(team));
    const sides = best.map((side) => ({ team: side.team, playerIds: side.playerIds }));
    award({ kind }, [...alone(playerIds), ...sides]);
  }
  for (const kind of hiddenPrizes(players)) award({ kind }, 'unknown');
  const spots = groupBy(spotPrizes, ({ name }) => awardKey({ kind: 'spot', name }));
  for (const namesakes of Object.values(spots)) {
    const playerIds = uniq(namesakes.flatMap((prize) => prize.playerIds));
    award({ kind: 'spot', name: namesakes[0]!.name }, alone(playerIds));
  }
  return winners;
}

/** Those that count: once the cards show who won a prize, they decide. */
export function namedKinds(winners: Winners, named: NamedWinners): HiddenKind[] {
  return HIDDEN_KINDS.filter(
    (kind) => named[kind] && winners.get(awardKey({ kind })) === 'unknown',
  );
}

export function withNamedWinners(winners: Winners, named: NamedWinners): Winners {
  const kinds = namedKinds(winners, named);
  if (kinds.length === 0) return winners;
  const settled = new Map(winners);
  for (const kind of kinds) {
    // A merge can make one player of two.
    const sides = alone(uniq(named[kind]!));
    if (sides.length > 0) settled.set(awardKey({ kind }), sides);
    else settled.delete(awardKey({ kind }));
  }
  return settled;
}

/** Those whose prize money follows the size of the pot. */
export function winnersOfShares(prizes: readonly CashPrize[], winners: Winners): string[] {
  return prizes.flatMap((prize) => {
    const sides = prize.percent === undefined ? [] : (winners.get(awardKey(prize)) ?? []);
    return sides === 'unknown' ? [] : sides.flatMap(({ playerIds }) => playerIds);
  });
}

function alone(playerIds: string[]): Side[] {
  return playerIds.map((playerId) => ({ team: null, playerIds: [playerId] }));
}
