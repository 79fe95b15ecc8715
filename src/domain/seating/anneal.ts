import type { Random } from '../chance/random';
import { REPEAT } from './costs';
import type { Ledger, Quality } from './ledger';
import type { Plan, Work } from './request';

const STEPS_BETWEEN_PAUSES = 20_000;

export interface Schedule {
  steps: number;
  /** The chance of accepting one more repeat, at the start and at the end. */
  warmth: readonly [from: number, to: number];
  /** The cost of one seat too many or too few at tables of three. */
  unevenCost: number;
}

export interface Bounds {
  canMove: readonly boolean[];
  /** A cost that cannot be bettered. */
  floor: number;
}

export interface Candidate {
  plan: Plan;
  quality: Quality;
}

/**
 * Swaps players between tables, in all games at once, sometimes for the worse so as to leave a dead
 * end. It changes `plan`, which `ledger` must describe, and gives the best that it passed through.
 */
export function* anneal(
  plan: Plan,
  ledger: Ledger,
  { canMove, floor }: Bounds,
  { steps, warmth, unevenCost }: Schedule,
  random: Random,
): Work<Candidate> {
  const { quality } = ledger;
  const cost = (): number =>
    quality.clashes + REPEAT * quality.repeats + unevenCost * quality.unevenness;
  const snapshot = (): Candidate => ({
    plan: plan.map((tables) => tables.map((table) => [...table])),
    quality: { ...quality },
  });
  const games = plan.filter((tables) => tables.length > 1);
  let best = snapshot();
  let bestCost = cost();
  let odds = warmth[0];

  for (let step = 1; step <= steps && games.length > 0 && cost() > floor; step++) {
    if (step % STEPS_BETWEEN_PAUSES === 0) {
      odds = warmth[0] + ((warmth[1] - warmth[0]) * step) / steps;
      yield;
    }
    const tables = games[random(games.length)]!;
    const here = tables[random(tables.length)]!;
    const seat = random(here.length);
    const one = here[seat]!;
    const costHere = ledger.costAt(one, here, one);
    // Most steps go to players who have something to gain.
    if (costHere === 0 && !ledger.isOffShare(one) && step % 8 !== 0) continue;

    const there = tables[random(tables.length)]!;
    const otherSeat = random(there.length);
    const other = there[otherSeat]!;
    if (there === here || !canMove[one] || !canMove[other]) continue;

    const before = costHere + ledger.costAt(other, there, other);
    const after = ledger.costAt(one, there, other) + ledger.costAt(other, here, one);
    const uneven =
      ledger.unevennessOfMove(one, here, there) + ledger.unevennessOfMove(other, there, here);
    const worsening = after - before + unevenCost * uneven;
    if (worsening > 0) {
      if (!accepts(worsening, odds, random)) continue;
      if (cost() < bestCost) [best, bestCost] = [snapshot(), cost()];
    }
    ledger.book(one, here, one, -1);
    ledger.book(other, there, other, -1);
    ledger.book(one, there, other, 1);
    ledger.book(other, here, one, 1);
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
