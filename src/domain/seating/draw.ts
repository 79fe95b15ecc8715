import { isEqual, maxBy, sumBy } from 'es-toolkit';
import { seededRandom, shuffled, type Random } from '../chance/random';
import { fitTables, renumberForKeepers, seatKeepers } from './fit-tables';
import { partClashes } from './part-clashes';
import {
  areKeptApart,
  areOfOneSide,
  type DrawRequest,
  type Entrant,
  type Plan,
  type Tables,
  type Work,
} from './request';
import { rotate } from './rotate';
import { fillTables, tableSizes } from './table-sizes';

/** Seats the request's games. Everyone who keeps a table must be able to: see canKeepTables. */
export function* draw(asked: DrawRequest): Work<Plan> {
  const request = { ...asked, entrants: inPots(asked) };
  const { method, entrants, attendance } = request;
  const random = seededRandom(request.seed);
  if (method === 'swiss') return attendance.map((inOrder) => swiss(entrants, inOrder));
  if (method === 'fixed') return yield* fixed(request, random);
  const plan = yield* rotate(request, random);
  // The first seat starts the game, and a design would give it to the same players each time.
  return plan.map((tables) => tables.map((table) => shuffled(table, random)));
}

/**
 * With two tables, the best two are a pot, and so are the next two. Those of a pot are kept apart as
 * club-mates are, so each table gets one of each. Real clubs come first.
 */
function inPots({ entrants, seeds = [] }: DrawRequest): Entrant[] {
  const tables = tableSizes(seeds.length).length;
  if (tables < 2 || entrants.some(({ club }) => club !== null)) return entrants;
  const potOf = new Map(seeds.map((player, place) => [player, `${Math.floor(place / tables)}`]));
  return entrants.map((entrant, player) => ({ ...entrant, club: potOf.get(player) ?? null }));
}

/** In order of the standings, changed only as far as the secretary's wishes need. */
function swiss(entrants: readonly Entrant[], inOrder: readonly number[]): Tables {
  const tables = fillTables(inOrder);
  seatKeepers(tables, entrants);
  partClashes(
    tables,
    entrants.map((entrant) => ({ ...entrant, team: null, club: null })),
  );
  return tables;
}

/** The last game's tables, or else a new game's, serve all night. They change only where somebody comes or goes. */
function* fixed(request: DrawRequest, random: Random): Work<Plan> {
  const { entrants, attendance, history } = request;
  const fullest = maxBy(attendance, (playing) => playing.length)!;
  const [tables] = history.at(-1)?.length
    ? history.slice(-1)
    : yield* rotate({ ...request, attendance: [fullest], firstDraw: [] }, random);
  const plan: Plan = [];
  for (const [game, playing] of attendance.entries()) {
    const isAsBefore = isEqual(playing, attendance[game - 1]);
    plan.push(isAsBefore ? plan[game - 1]! : refit(tables!, playing, entrants));
    yield;
  }
  return plan;
}

function refit(start: Tables, playing: number[], entrants: readonly Entrant[]): Tables {
  const tables = fitTables(start, playing);
  renumberForKeepers(tables, entrants);
  seatKeepers(tables, entrants);
  partClashes(tables, entrants);
  return tables;
}

export interface Clashes {
  keptApart: number;
  teamMates: number;
  clubMates: number;
}

/** How often those who should sit apart share a table all the same. */
export function countClashes(entrants: readonly Entrant[], plan: Plan): Clashes {
  const tables = plan.flat();
  const pairsAt = (table: number[]): [number, number][] =>
    table.flatMap((one, seat) =>
      table.slice(seat + 1).map((other): [number, number] => [one, other]),
    );
  const sharing = (side: 'team' | 'club'): number => {
    const sides = new Set(entrants.flatMap((entrant) => entrant[side] ?? []));
    const isMatch = sides.size === 2;
    return sumBy(tables, (table) => {
      const mates = pairsAt(table).filter(([one, other]) =>
        areOfOneSide(entrants[one]!, entrants[other]!, side),
      );
      return Math.max(0, mates.length - (isMatch ? matesInAMatch(table.length) : 0));
    });
  };
  const apart = tables
    .flatMap(pairsAt)
    .filter(([one, other]) => areKeptApart(entrants, one, other));
  return { keptApart: apart.length, teamMates: sharing('team'), clubMates: sharing('club') };
}

/** The pairs of one side at a table that two sides share evenly, as they are meant to. */
function matesInAMatch(seats: number): number {
  const pairsAmong = (players: number): number => (players * (players - 1)) / 2;
  return pairsAmong(Math.floor(seats / 2)) + pairsAmong(Math.ceil(seats / 2));
}
