import { partition, range, sum, sumBy } from 'es-toolkit';
import { fraction, greaterFirst, toNumber, type Fraction } from './fraction';
import { levelGroups, withRanks } from './ranks';
import { ShieldTally, type ShieldEvent } from './shield-tally';

export const SHIELD_METHODS = ['average', 'total', 'placings'] as const;
export type ShieldMethod = (typeof SHIELD_METHODS)[number];

export interface ShieldRule {
  method: ShieldMethod;
  bestOf?: number;
  minEvents?: number;
  minGames?: number;
  placingPoints?: number[];
}

/**
 * A tournament that counts, with the standings of its members: guests are left out. Ranks are the
 * final ones. Games and results are of the games before the first cut, which all played.
 */
export interface ShieldTournament {
  tournamentId: string;
  games: number;
  standings: { playerId: string; rank: number; games: number; result: number }[];
}

export interface Attendance {
  events: number;
  games: number;
}

export interface ShieldRow extends Attendance {
  rank: number | null;
  playerId: string;
  value: number;
  /** Places gained since the tournament before the last; null unless ranked both then and now. */
  movement: number | null;
  /** What an unranked player has still to play. */
  needs: Attendance | null;
  results: { tournamentId: string; games: number; value: number; counted: boolean }[];
}

/** A long season takes a while to rank, so the work pauses where a server can answer others. */
export type Pausing<Outcome> = Generator<void, Outcome, void>;

/** The Shield after the tournaments, which come in date order. Unranked players follow the others. */
export function* rankShield(
  rule: ShieldRule,
  tournaments: readonly ShieldTournament[],
): Pausing<ShieldRow[]> {
  const [before = [], now = []] = yield* standingsAfter(rule, tournaments, [
    tournaments.length - 1,
    tournaments.length,
  ]);
  const rankBefore = new Map(before.map(({ tally, rank }) => [tally, rank]));
  return now.map(({ tally, rank, value, needs }) => {
    const { playerId, events, games } = tally;
    const earlier = rankBefore.get(tally);
    const movement = earlier && rank ? earlier - rank : null;
    const results = tally.results();
    return { rank, playerId, events: events.length, games, needs, results, value, movement };
  });
}

const MOST_STAGES = 30;

export interface RaceStage {
  rank: number | null;
  place: number | null;
  value: number | null;
}

export interface Race<Stage> {
  stages: Stage[];
  runners: { playerId: string; stages: RaceStage[] }[];
}

/** The Shield as it stood after each tournament. A long season is thinned, to bound the answer. */
export function* raceForShield<Stage extends ShieldTournament>(
  rule: ShieldRule,
  tournaments: readonly Stage[],
): Pausing<Race<Stage>> {
  const stride = Math.ceil(tournaments.length / MOST_STAGES);
  const counts = range(1, tournaments.length + 1).filter(
    (count) => (tournaments.length - count) % stride === 0,
  );
  const tables = yield* standingsAfter(rule, tournaments, counts);
  const unplayed = { rank: null, place: null, value: null };
  const runners = new Map<ShieldTally, Race<Stage>['runners'][number]>();
  for (const { tally } of tables.at(-1) ?? []) {
    runners.set(tally, { playerId: tally.playerId, stages: counts.map(() => unplayed) });
  }
  for (const [stage, table] of tables.entries()) {
    for (const { tally, rank, place, value } of table) {
      runners.get(tally)!.stages[stage] = { rank, place, value };
    }
    yield;
  }
  return { stages: counts.map((count) => tournaments[count - 1]!), runners: [...runners.values()] };
}

/** What a player must have played to be ranked. */
export function qualification(
  rule: ShieldRule,
  tournaments: readonly ShieldTournament[],
): Attendance {
  const isUnset = rule.minEvents === undefined && rule.minGames === undefined;
  if (isUnset && rule.method === 'average') {
    // So that a few lucky games cannot win.
    return {
      events: 0,
      games: Math.ceil(sumBy(tournaments, (tournament) => tournament.games) / 2),
    };
  }
  return { events: rule.minEvents ?? 0, games: rule.minGames ?? 0 };
}

interface Standing extends Pick<ShieldRow, 'rank' | 'value' | 'needs'> {
  tally: ShieldTally;
  /** The rank, or the one that an unranked player's value would have. */
  place: number;
}

/** The table after each of these numbers of tournaments, from one pass through the season. */
function* standingsAfter(
  rule: ShieldRule,
  tournaments: readonly ShieldTournament[],
  counts: number[],
): Pausing<Standing[][]> {
  const tallies = new Map<string, ShieldTally>();
  const tables: Standing[][] = [];
  let added = 0;
  for (const count of counts) {
    for (; added < count; added++) {
      for (const event of eventsOf(rule, tournaments[added]!)) {
        const { playerId } = event;
        if (!tallies.has(playerId)) tallies.set(playerId, new ShieldTally(playerId, rule.bestOf));
        tallies.get(playerId)!.add(event);
      }
      yield;
    }
    tables.push(
      tableOf(rule, qualification(rule, tournaments.slice(0, added)), [...tallies.values()]),
    );
    yield;
  }
  return tables;
}

function tableOf(rule: ShieldRule, least: Attendance, tallies: ShieldTally[]): Standing[] {
  const rows = tallies.map((tally) => {
    const exact = rule.method === 'average' ? tally.average : tally.worth;
    const events = Math.max(0, least.events - tally.events.length);
    const games = Math.max(0, least.games - tally.games);
    return { tally, exact, needs: events + games > 0 ? { events, games } : null };
  });
  const bestFirst = (a: { exact: Fraction }, b: { exact: Fraction }): number =>
    greaterFirst(a.exact, b.exact);
  const [qualified, unqualified] = partition(rows, ({ needs }) => needs === null);
  const ranked = withRanks(levelGroups(qualified, bestFirst));
  const unranked = unqualified.sort(bestFirst);
  const field = ranked.length > 0 ? ranked : unranked;
  let ahead = 0;
  const placed = unranked.map((row) => {
    while (ahead < field.length && bestFirst(field[ahead]!, row) < 0) ahead++;
    return { rank: null, place: ahead + 1, ...row };
  });
  return [...ranked.map((row) => ({ place: row.rank, ...row })), ...placed].map(
    ({ tally, rank, place, exact, needs }) => ({
      tally,
      rank,
      place,
      needs,
      value: toNumber(exact),
    }),
  );
}

function eventsOf(rule: ShieldRule, { tournamentId, standings }: ShieldTournament): ShieldEvent[] {
  // One who had a bye to a later stage has a placing, but no result to count.
  const counted = standings.filter(({ games }) => games > 0 || rule.method === 'placings');
  const groups = levelGroups(counted, (a, b) => a.rank - b.rank);
  const events: ShieldEvent[] = [];
  for (const level of groups) {
    const places = (rule.placingPoints ?? []).slice(events.length, events.length + level.length);
    const share = fraction(sum(places), level.length);
    for (const { playerId, games, result } of level) {
      const worth =
        rule.method === 'placings'
          ? share
          : fraction(result, rule.method === 'average' ? games : 1);
      events.push({ playerId, tournamentId, games, result, worth });
    }
  }
  return events;
}
