import { countBy, groupBy, maxBy, sumBy, uniq } from 'es-toolkit';
import { playerResults } from './player-standings';
import { levelGroups, withRanks, type Ranked } from './ranks';
import { addResults, betterFirst, measureOf, type CountedCard, type Result } from './result';
import { afterThrowOffs, type ThrowOffOrder } from './throw-offs';

export interface SideCard extends CountedCard {
  team: string | null;
  club: string | null;
}

export interface TeamResult extends Result {
  team: string;
  playerIds: string[];
  /** The team's total after each game. */
  running: (Result & { game: number })[];
}

export interface ClubResult extends Result {
  club: string;
  players: number;
  games: number;
  average: number;
}

/** The commonest size of team, and of equally common ones the smaller. Takes each entrant's team. */
export function commonestTeamSize(teams: readonly (string | null)[]): number | null {
  const named = teams.filter((team) => team !== null);
  const sizes = gather(named, (team) => team).map(([, members]) => members.length);
  const frequency = countBy(sizes, (size) => size);
  return (
    maxBy(
      sizes.sort((a, b) => a - b),
      (size) => frequency[size]!,
    ) ?? null
  );
}

export function rankTeams(
  cards: readonly SideCard[],
  teamSize: number,
  throwOffs: readonly ThrowOffOrder[] = [],
): Ranked<TeamResult>[] {
  const games = uniq(cards.map((card) => card.game + card.games - 1)).sort((a, b) => a - b);
  const hasTournamentTotals = cards.some((card) => card.games > 1);
  const best = (results: Result[]): Result[] => results.toSorted(betterFirst).slice(0, teamSize);

  const teams = gather(cards, (card) => card.team).map(([team, own]): TeamResult => {
    const playerIds = uniq(own.map((card) => card.playerId));
    if (hasTournamentTotals) {
      const total = addResults(best(playerResults(own)));
      return { team, playerIds, ...total, running: [{ game: games.at(-1)!, ...total }] };
    }
    const byGame = groupBy(own, (card) => card.game);
    const counted = games.map((game) => addResults(best(byGame[game] ?? [])));
    let total = addResults([]);
    const running = games.map((game, index) => {
      total = addResults([total, counted[index]!]);
      return { game, ...total };
    });
    return { team, playerIds, ...total, running };
  });
  return withRanks(afterThrowOffs(levelGroups(teams, betterFirst), ({ team }) => team, throwOffs));
}

/** Clubs send different numbers of players, so they are ranked by their average game. */
export function rankClubs(cards: readonly SideCard[]): Ranked<ClubResult>[] {
  const clubs = gather(cards, (card) => card.club).map(([club, own]): ClubResult => {
    const total = addResults(own);
    const games = sumBy(own, (card) => card.games);
    const players = uniq(own.map((card) => card.playerId)).length;
    return { club, players, games, ...total, average: measureOf(total) / games };
  });
  // Cross-multiplied, so that the averages are compared exactly.
  const times = ({ score, points }: Result, games: number): Result => {
    return { score: score * games, points: points === null ? null : points * games };
  };
  return withRanks(levelGroups(clubs, (a, b) => betterFirst(times(a, b.games), times(b, a.games))));
}

/** Groups by a name that users chose, which could be "constructor", and so in a Map. */
function gather<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string | null,
): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    if (name === null) continue;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)!.push(item);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b, 'en'));
}
