import { uniq } from 'es-toolkit';
import { shuffled, type Random } from '../chance/random';
import { anneal, type Candidate, type Schedule } from './anneal';
import { assignPlayers } from './assign-players';
import { clashCosts, leastClashes, REPEAT } from './costs';
import { columnDesign, cyclicDesign, type Design } from './designs';
import { fitTables, renumberForKeepers, seatKeepers } from './fit-tables';
import { MeetingCounts, type Quality } from './meeting-counts';
import type { DrawRequest, Plan, Work } from './request';

// The work is bounded by steps, never by time, so that a seed gives the same draw on any machine.
const ASSIGNMENT_STEPS = 60_000;
const MOST_STEPS_A_SEAT = 30_000;
const ATTEMPTS_WITH_EMPTY_SEATS = 6;
const UNEVEN = 1.5 * REPEAT;

/** For a plan from a design: it evens out the threes only where that adds no repeat. */
const REFINE: Schedule = { steps: 600_000, acceptance: [0, 0], unevenCost: REPEAT / 10 };
const SEARCH: Schedule = { steps: 5_000_000, acceptance: [0.012, 0.0002], unevenCost: UNEVEN };

/**
 * Starts from designs, in which nobody meets twice, and from the night's first draw. Where none of
 * those is perfect, it also searches from scratch, and takes the best of all.
 */
export function* rotate(request: DrawRequest, random: Random): Work<Plan> {
  const { entrants, attendance, history, firstDraw } = request;
  const clashes = clashCosts(entrants);
  const canMove = entrants.map(({ table }) => table === null);
  const leastCost = leastClashes(entrants, attendance);
  const countsOf = (plan: Plan): MeetingCounts =>
    new MeetingCounts(entrants.length, clashes, history, plan);

  function fit(start: Plan): Plan {
    return attendance.map((playing, game) => {
      const tables = fitTables(start[game] ?? [], shuffled(playing, random));
      tables.sort((a, b) => b.length - a.length);
      renumberForKeepers(tables, entrants);
      seatKeepers(tables, entrants);
      return tables;
    });
  }
  function improve(plan: Plan, schedule: Schedule): Work<Candidate> {
    const steps = Math.min(schedule.steps, MOST_STEPS_A_SEAT * attendance.flat().length);
    return anneal(plan, countsOf(plan), { canMove, leastCost }, { ...schedule, steps }, random);
  }

  const players = uniq(attendance.flat());
  const toAssign = { entrants, players, clashes, steps: ASSIGNMENT_STEPS };
  const hasSides = entrants.some(({ team, club }) => team !== null || club !== null);
  const attempts = players.length % 4 > 0 && !hasSides ? ATTEMPTS_WITH_EMPTY_SEATS : 1;
  const starts: Plan[] = [];
  for (const design of designsFor(players.length, attendance.length)) {
    const assigned: Candidate[] = [];
    for (let count = 0; count < attempts; count++) {
      const plan = fit(yield* assignPlayers(design, toAssign, random));
      yield;
      assigned.push({ plan, quality: countsOf(plan).quality });
    }
    starts.push(bestOf(assigned).plan);
  }
  if (firstDraw.length > 0) starts.push(fit(firstDraw));

  const candidates: Candidate[] = [];
  for (const start of starts) {
    yield;
    const refined = yield* improve(start, REFINE);
    const { clashes: clashed, repeats, unevenness } = refined.quality;
    if (clashed === leastCost && repeats + unevenness === 0) return refined.plan;
    candidates.push(refined);
  }
  candidates.push(yield* improve(fit([]), SEARCH));
  return bestOf(candidates).plan;
}

/** A design with fewer games than the night still makes a better start than none. */
function designsFor(players: number, games: number): Design[] {
  const seats = Math.ceil(players / 4) * 4;
  if (seats < 16) return [];
  const designs = [columnDesign(seats, games), cyclicDesign(seats)];
  return designs.filter((design) => design.length > 0).map((design) => design.slice(0, games));
}

/** Even threes are worth a repeat or two, unless there could be no repeat at all. */
function bestOf(candidates: Candidate[]): Candidate {
  const rest = ({ repeats, unevenness }: Quality): number => REPEAT * repeats + UNEVEN * unevenness;
  const betterFirst = ({ quality: a }: Candidate, { quality: b }: Candidate): number =>
    a.clashes - b.clashes || Math.sign(a.repeats) - Math.sign(b.repeats) || rest(a) - rest(b);
  return candidates.toSorted(betterFirst)[0]!;
}
