import { uniq } from 'es-toolkit';
import { shuffled, type Random } from '../chance/random';
import { anneal, type Candidate, type Schedule } from './anneal';
import { castDesign } from './cast-design';
import { clashCosts, leastClashes, REPEAT } from './costs';
import { columnDesign, cyclicDesign, type Design } from './designs';
import { fitTables, renumberForKeepers, seatKeepers } from './fit-tables';
import { Ledger, type Quality } from './ledger';
import type { DrawRequest, Plan, Work } from './request';

// The work is bounded by steps, never by time, so that a seed gives the same draw on any machine.
const CASTING_STEPS = 60_000;
const MOST_STEPS_A_SEAT = 30_000;
const CASTINGS_WITH_EMPTY_SEATS = 6;
const UNEVEN = 1.5 * REPEAT;

/** Keeps what a design has won: it evens out the threes only where that costs no repeat. */
const POLISH: Schedule = { steps: 600_000, warmth: [0, 0], unevenCost: REPEAT / 10 };
const SEARCH: Schedule = { steps: 5_000_000, warmth: [0.012, 0.0002], unevenCost: UNEVEN };

/**
 * Starts from designs, in which nobody meets twice, and from the night's first draw. Where none of
 * those is flawless, it also searches from scratch, and takes the best of all.
 */
export function* rotate(request: DrawRequest, random: Random): Work<Plan> {
  const { entrants, attendance, history, firstDraw } = request;
  const clashes = clashCosts(entrants);
  const canMove = entrants.map(({ table }) => table === null);
  const floor = leastClashes(entrants, attendance);
  const ledgerOf = (plan: Plan): Ledger => new Ledger(entrants.length, clashes, history, plan);

  function fit(sketch: Plan): Plan {
    return attendance.map((playing, game) => {
      const tables = fitTables(sketch[game] ?? [], shuffled(playing, random));
      tables.sort((a, b) => b.length - a.length);
      renumberForKeepers(tables, entrants);
      seatKeepers(tables, entrants);
      return tables;
    });
  }
  function improve(plan: Plan, schedule: Schedule): Work<Candidate> {
    const steps = Math.min(schedule.steps, MOST_STEPS_A_SEAT * attendance.flat().length);
    return anneal(plan, ledgerOf(plan), { canMove, floor }, { ...schedule, steps }, random);
  }

  const players = uniq(attendance.flat());
  const casting = { entrants, players, clashes, steps: CASTING_STEPS };
  const hasSides = entrants.some(({ team, club }) => team !== null || club !== null);
  const castings = players.length % 4 > 0 && !hasSides ? CASTINGS_WITH_EMPTY_SEATS : 1;
  const starts: Plan[] = [];
  for (const design of designsFor(players.length, attendance.length)) {
    const casts: Candidate[] = [];
    for (let count = 0; count < castings; count++) {
      const plan = fit(yield* castDesign(design, casting, random));
      yield;
      casts.push({ plan, quality: ledgerOf(plan).quality });
    }
    starts.push(bestOf(casts).plan);
  }
  if (firstDraw.length > 0) starts.push(fit(firstDraw));

  const candidates: Candidate[] = [];
  for (const start of starts) {
    yield;
    const polished = yield* improve(start, POLISH);
    const { clashes: clashed, repeats, unevenness } = polished.quality;
    if (clashed === floor && repeats + unevenness === 0) return polished.plan;
    candidates.push(polished);
  }
  candidates.push(yield* improve(fit([]), SEARCH));
  return bestOf(candidates).plan;
}

/** A design with fewer games than the night still gives the search a head start. */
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
