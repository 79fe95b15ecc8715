import type { Random } from '../chance/random';
import { REPEAT } from './costs';
import type { MeetingCounts, Quality } from './meeting-counts';
import type { Plan, Work } from './request';

const STEPS_BETWEEN_PAUSES = 20_000;

export interface Schedule {
  steps: number;
  /** The chance of accepting one more repeat, at the start and at the end. */
  acceptance: readonly [from: number, to: number];
  /** The cost of one seat too many or too few at tables of three. */
  unevenCost: number;
}

export interface Bounds {
  canMove: readonly boolean[];
  /** A cost that cannot be bettered. */
  leastCost: number;
}

export interface Candidate {
  plan: Plan;
  quality: Quality;
}

/**
 * Swaps players between tables, in all games at once, sometimes for the worse so as to leave a local
 * minimum. It changes `plan`, which `counts` must describe, and gives the best that it passed through.
 */
export function* anneal(
  plan: Plan,
  counts: MeetingCounts,
  { canMove, leastCost }: Bounds,
  { steps, acceptance, unevenCost }: Schedule,
  random: Random,
): Work<Candidate> {
  const { quality } = counts;
  const cost = (): number =>
    quality.clashes + REPEAT * quality.repeats + unevenCost * quality.unevenness;
  const snapshot = (): Candidate => ({
    plan: plan.map((tables) => tables.map((table) => [...table])),
    quality: { ...quality },
  });
  const games = plan.filter((tables) => tables.length > 1);
  let best = snapshot();
  let bestCost = cost();
  let odds = acceptance[0];

  for (let step = 1; step <= steps && games.length > 0 && cost() > leastCost; step++) {
    if (step % STEPS_BETWEEN_PAUSES === 0) {
      odds = acceptance[0] + ((acceptance[1] - acceptance[0]) * step) / steps;
      yield;
    }
    const tables = games[random(games.length)]!;
    const here = tables[random(tables.length)]!;
    const seat = random(here.length);
    const one = here[seat]!;
    const costHere = counts.costAt(one, here, one);
    // Most steps go to players who have something to gain.
    if (costHere === 0 && !counts.isOffShare(one) && step % 8 !== 0) continue;

    const there = tables[random(tables.length)]!;
    const otherSeat = random(there.length);
    const other = there[otherSeat]!;
    if (there === here || !canMove[one] || !canMove[other]) continue;

    const before = costHere + counts.costAt(other, there, other);
    const after = counts.costAt(one, there, other) + counts.costAt(other, here, one);
    const uneven =
      counts.unevennessOfMove(one, here, there) + counts.unevennessOfMove(other, there, here);
    const worsening = after - before + unevenCost * uneven;
    if (worsening > 0) {
      if (!accepts(worsening, odds, random)) continue;
      if (cost() < bestCost) [best, bestCost] = [snapshot(), cost()];
    }
    counts.count(one, here, one, -1);
    counts.count(other, there, other, -1);
    counts.count(one, there, other, 1);
    counts.count(other, here, one, 1);
    here[seat] = other;
    there[otherSeat] = one;
  }
  return cost() < bestCost ? snapshot() : best;
}

const DRAWS = 2 ** 30;

/** One draw for each repeat's worth. It avoids Math.exp, whose last digit can differ by machine. */
function accepts(worsening: number, odds: number, random: Random): boolean {
  for (let left = worsening; left > 0; left -= REPEAT) {
    const chance = left >= REPEAT / 2 ? odds : 0.25;
    if (random(DRAWS) >= chance * DRAWS) return false;
  }
  return true;
}
