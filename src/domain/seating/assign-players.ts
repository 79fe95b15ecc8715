import { range } from 'es-toolkit';
import { shuffled, type Random } from '../chance/random';
import type { Design } from './designs';
import type { Entrant, Plan, Work } from './request';

const NOBODY = -1;
/** Two empty seats would leave a table of two. */
const TWO_EMPTY_SEATS = 10_000_000;
const STEPS_BETWEEN_PAUSES = 4000;

export interface AssignmentRequest {
  entrants: readonly Entrant[];
  /** Those who play in any of the games. */
  players: readonly number[];
  clashes: Int32Array;
  steps: number;
}

/**
 * Gives each number of a design to a player, so that those who should sit apart get numbers that
 * never meet. Numbers that are left over become the empty seats at tables of three.
 */
export function* assignPlayers(
  design: Design,
  toAssign: AssignmentRequest,
  random: Random,
): Work<Plan> {
  const { entrants, clashes, steps } = toAssign;
  const size = design[0]!.flat().length;
  const playerOf = firstAssignment(toAssign, size, random);
  const neighbours = neighboursIn(design, size);

  function costOf(number: number): number {
    const player = playerOf[number]!;
    let cost = 0;
    for (const neighbour of neighbours[number]!) {
      const other = playerOf[neighbour]!;
      if (player !== NOBODY && other !== NOBODY) cost += clashes[player * entrants.length + other]!;
      else if (player === other) cost += TWO_EMPTY_SEATS;
    }
    return cost;
  }
  const swap = (a: number, b: number): void =>
    void ([playerOf[a], playerOf[b]] = [playerOf[b]!, playerOf[a]!]);

  let total = range(size).reduce((sum, number) => sum + costOf(number), 0) / 2;
  for (let step = 1; step <= steps && total > 0; step++) {
    if (step % STEPS_BETWEEN_PAUSES === 0) yield;
    const [a, b] = [random(size), random(size)];
    const before = costOf(a) + costOf(b);
    swap(a, b);
    const worsening = costOf(a) + costOf(b) - before;
    if (worsening > 0) swap(a, b);
    else total += worsening;
  }
  const playersAt = (table: number[]): number[] =>
    table.map((number) => playerOf[number]!).filter((player) => player !== NOBODY);
  return design.map((tables) => tables.map(playersAt));
}

/** Clubs and teams stand together, which in a column design keeps most of them apart already. */
function firstAssignment(
  { entrants, players }: AssignmentRequest,
  size: number,
  random: Random,
): number[] {
  const sideOf = (player: number): string => `${entrants[player]!.club} ${entrants[player]!.team}`;
  const playerOf = shuffled(players, random).sort((a, b) => {
    return Number(sideOf(a) > sideOf(b)) - Number(sideOf(a) < sideOf(b));
  });
  while (playerOf.length < size) playerOf.splice(random(playerOf.length + 1), 0, NOBODY);
  return playerOf;
}

function neighboursIn(design: Design, size: number): number[][] {
  const neighbours = range(size).map((): number[] => []);
  for (const table of design.flat()) {
    for (const number of table)
      neighbours[number]!.push(...table.filter((other) => other !== number));
  }
  return neighbours;
}
