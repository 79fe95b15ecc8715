import { groupBy, sum, sumBy } from 'es-toolkit';
import { addFractions, fraction, greaterFirst, toNumber, type Fraction } from './fraction';
import { levelGroups, withRanks } from './ranks';
import { measureOf, type Result } from './result';

export const SHIELD_METHODS = ['average', 'total', 'placings'] as const;
export type ShieldMethod = (typeof SHIELD_METHODS)[number];

export interface ShieldRule {
  method: ShieldMethod;
  bestOf?: number;
  minEvents?: number;
  minGames?: number;
  placingPoints?: number[];
}

/** A tournament that counts, with the standings of its members: guests are left out. */
export interface ShieldNight {
  tournamentId: string;
  games: number;
  standings: (Result & { playerId: string; rank: number; games: number })[];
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

interface ShieldEvent {
  playerId: string;
  tournamentId: string;
  games: number;
  result: number;
  worth: Fraction;
}

/** The Shield after the nights, which come in date order. Unranked players follow the others. */
export function rankShield(rule: ShieldRule, nights: readonly ShieldNight[]): ShieldRow[] {
  const before = standingsAfter(rule, nights.slice(0, -1));
  const rankBefore = new Map(before.map((row) => [row.playerId, row.rank]));
  return standingsAfter(rule, nights).map((row) => {
    const earlier = rankBefore.get(row.playerId);
    return { ...row, movement: earlier && row.rank ? earlier - row.rank : null };
  });
}

const MOST_STAGES = 30;

export interface Race<Night> {
  stages: Night[];
  runners: { playerId: string; stages: { rank: number | null; value: number | null }[] }[];
}

/** The Shield as it stood after each night. A long season is thinned, to bound the work. */
export function raceForShield<Night extends ShieldNight>(
  rule: ShieldRule,
  nights: readonly Night[],
): Race<Night> {
  const stride = Math.ceil(nights.length / MOST_STAGES);
  const stages = nights.filter((_, index) => (nights.length - 1 - index) % stride === 0);
  const tables = stages.map((night) => {
    const rows = standingsAfter(rule, nights.slice(0, nights.indexOf(night) + 1));
    return new Map(rows.map(({ playerId, rank, value }) => [playerId, { rank, value }]));
  });
  const runners = [...(tables.at(-1)?.keys() ?? [])].map((playerId) => ({
    playerId,
    stages: tables.map((table) => table.get(playerId) ?? { rank: null, value: null }),
  }));
  return { stages, runners };
}

/** What a player must have played to be ranked. */
export function qualification(rule: ShieldRule, nights: readonly ShieldNight[]): Attendance {
  const isUnset = rule.minEvents === undefined && rule.minGames === undefined;
  if (isUnset && rule.method === 'average') {
    // So that a few lucky games cannot win.
    return { events: 0, games: Math.ceil(sumBy(nights, (night) => night.games) / 2) };
  }
  return { events: rule.minEvents ?? 0, games: rule.minGames ?? 0 };
}

type Standing = Omit<ShieldRow, 'movement'>;
type Tally = Omit<Standing, 'rank' | 'value'> & { exact: Fraction };

function standingsAfter(rule: ShieldRule, nights: readonly ShieldNight[]): Standing[] {
  const least = qualification(rule, nights);
  const events = nights.flatMap((night) => eventsOf(rule, night));
  const tallies = Object.entries(groupBy(events, (event) => event.playerId)).map(([id, own]) =>
    tally(rule, least, id, own),
  );
  const bestFirst = (a: Tally, b: Tally): number => greaterFirst(a.exact, b.exact);
  const qualified = tallies.filter((row) => !row.needs);
  const unqualified = tallies.filter((row) => row.needs).sort(bestFirst);
  const rows = [
    ...withRanks(levelGroups(qualified, bestFirst)),
    ...unqualified.map((row) => ({ rank: null, ...row })),
  ];
  return rows.map(({ exact, ...row }) => ({ ...row, value: toNumber(exact) }));
}

function eventsOf(rule: ShieldRule, { tournamentId, standings }: ShieldNight): ShieldEvent[] {
  const groups = levelGroups(standings, (a, b) => a.rank - b.rank);
  const events: ShieldEvent[] = [];
  for (const level of groups) {
    const places = (rule.placingPoints ?? []).slice(events.length, events.length + level.length);
    for (const { playerId, games, ...figures } of level) {
      const result = measureOf(figures);
      const worth =
        rule.method === 'placings'
          ? fraction(sum(places), level.length)
          : fraction(result, rule.method === 'average' ? games : 1);
      events.push({ playerId, tournamentId, games, result, worth });
    }
  }
  return events;
}

function tally(rule: ShieldRule, least: Attendance, playerId: string, own: ShieldEvent[]): Tally {
  // The sort is stable, so of events that are equal in worth and games the earlier counts.
  const counted = own
    .toSorted((a, b) => greaterFirst(a.worth, b.worth) || b.games - a.games)
    .slice(0, rule.bestOf);
  const games = sumBy(own, (event) => event.games);
  const needs = {
    events: Math.max(0, least.events - own.length),
    games: Math.max(0, least.games - games),
  };
  return {
    playerId,
    events: own.length,
    games,
    exact: seasonValue(rule, counted),
    needs: needs.events + needs.games > 0 ? needs : null,
    results: own.map((event) => ({
      tournamentId: event.tournamentId,
      games: event.games,
      value: toNumber(event.worth),
      counted: counted.includes(event),
    })),
  };
}

function seasonValue(rule: ShieldRule, counted: ShieldEvent[]): Fraction {
  if (rule.method !== 'average') return addFractions(counted.map((event) => event.worth));
  const results = sumBy(counted, (event) => event.result);
  const games = sumBy(counted, (event) => event.games);
  return fraction(results, games);
}
