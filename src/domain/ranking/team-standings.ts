import { countBy, groupBy, maxBy, sumBy, uniq } from 'es-toolkit';
import { adjusted } from './adjustments';
import { cutKindOf, goneHomeAtCuts } from './cut-lines';
import {
  adjustmentSums,
  countingIn,
  inMeasure,
  lastGameOf,
  stageInPlay,
  type Play,
  type SideCard,
} from './play';
import { gamesPlayed, playerResults } from './player-standings';
import { levelGroups, withRanks, type Ranked } from './ranks';
import { addResults, betterFirst, measureOf, type Result } from './result';
import { orderByStage, type Placing, type StageOrder, type StageResult } from './stage-order';
import { stageOfGame, stagesOf, type Stage } from './stages';

type RunningTotal = Result & { game: number };

export interface TeamResult extends Result {
  team: string;
  playerIds: string[];
  /** The total of its cards after each game. It starts again where scores are not carried. */
  running: RunningTotal[];
}

type StagedTeam = Omit<TeamResult, keyof Result> & { stages: StageResult[] };

export type TeamStanding = Ranked<StagedTeam & Placing>;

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

/** Where the cuts are by players, teams are ranked on the games before the first, which all played. */
export function rankTeams(play: Play): StageOrder<StagedTeam> {
  const sides = gather(play.teamSize ? play.cards : [], (card) => card.team);
  const lastStage = cutKindOf(play) === 'teams' ? stageInPlay(play) : 0;
  const inPlay = stagesOf(play).slice(0, lastStage + 1);
  const runners = sides.length > 0 ? inPlay.map((stage) => runningTotals(play, stage)) : [];
  const adjustmentIn = adjustmentSums(play);
  const entrantsOf = new Map(gather(play.entrants, ({ team }) => team));
  const teams = sides.map(([team, own]) => {
    const playerIds = uniq(own.map((card) => card.playerId));
    const seats = entrantsOf.get(team) ?? [];
    const lastGame = Math.max(lastGameOf(own), ...seats.map(({ lastSeated }) => lastSeated));
    const running: RunningTotal[] = [];
    const stages = inPlay.slice(0, stageOfGame(play.cuts, lastGame) + 1).map((stage, index) => {
      const cards = countingIn(stage, own);
      const totals = runners[index]!(cards);
      running.push(...totals.filter(({ game }) => game >= stage.fromGame));
      const adjustment = adjustmentIn(stage, playerIds);
      const result = adjusted(inMeasure(play, totals.at(-1) ?? addResults([])), adjustment);
      return { ...result, adjustment, games: gamesPlayed(cards) };
    });
    return { team, playerIds, running, stages };
  });
  const throwOffs = play.throwOffs.filter(({ kind }) => kind === 'teams');
  return orderByStage(teams, ({ team }) => team, throwOffs, goneHomeAtCuts(play, 'teams'));
}

/** Gives the function that sums one team's cards of a stage, after each game that anybody played. */
function runningTotals(play: Play, stage: Stage): (own: SideCard[]) => RunningTotal[] {
  const cards = countingIn(stage, play.cards);
  const games = uniq(cards.map((card) => card.game + card.games - 1)).sort((a, b) => a - b);
  const best = (results: Result[]): Result =>
    addResults(results.toSorted(betterFirst).slice(0, play.teamSize ?? 0));
  if (cards.some((card) => card.games > 1)) {
    return (own) => [{ game: games.at(-1)!, ...best(playerResults(own)) }];
  }
  return (own) => {
    const byGame = groupBy(own, (card) => card.game);
    let total = addResults([]);
    return games.map((game) => {
      total = addResults([total, best(byGame[game] ?? [])]);
      return { game, ...total };
    });
  };
}

/**
 * Clubs send different numbers of players, so they are ranked by their average game, in the games
 * before the first cut.
 */
export function rankClubs(play: Play): Ranked<ClubResult>[] {
  const stage = stagesOf(play)[0]!;
  const cards = countingIn(stage, play.cards);
  const adjustmentIn = adjustmentSums(play);
  const clubs = gather(cards, (card) => card.club).map(([club, own]): ClubResult => {
    const playerIds = uniq(own.map((card) => card.playerId));
    const total = adjusted(addResults(own), adjustmentIn(stage, playerIds));
    const games = sumBy(own, (card) => card.games);
    return { club, players: playerIds.length, games, ...total, average: measureOf(total) / games };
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
