import { sum } from 'es-toolkit';
import type { Row } from '../rows';
import type { BalutScore } from '../rule-set';

export type Dice = readonly number[];

export const DICE_IN_POT = 5;
export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** Every way that so many dice can fall: 7,776 for five. */
export function allThrows(count: number = DICE_IN_POT): Dice[] {
  if (count === 0) return [[]];
  return allThrows(count - 1).flatMap((dice) => FACES.map((face) => [...dice, face]));
}

/** No row cares about the order of the dice, so their faces in rising order stand for a hand. */
export function handOf(dice: Dice): string {
  return dice.toSorted().join('');
}

/** What five dice score in a row: 0 where they miss it. */
export function scoreDice(balutScore: BalutScore, row: Row, dice: Dice): number {
  switch (row) {
    case 'fours':
      return 4 * showing(4, dice);
    case 'fives':
      return 5 * showing(5, dice);
    case 'sixes':
      return 6 * showing(6, dice);
    case 'straight':
      return isStraight(dice) ? sum(dice) : 0;
    case 'house':
      return hasExactly(3, dice) && hasExactly(2, dice) ? sum(dice) : 0;
    case 'choice':
      return sum(dice);
    case 'balut':
      if (!hasExactly(DICE_IN_POT, dice)) return 0;
      return balutScore.base + (balutScore.addPips ? sum(dice) : 0);
  }
}

export function showing(face: number, dice: Dice): number {
  return dice.filter((die) => die === face).length;
}

function hasExactly(count: number, dice: Dice): boolean {
  return FACES.some((face) => showing(face, dice) === count);
}

function isStraight(dice: Dice): boolean {
  const allDiffer = new Set(dice).size === DICE_IN_POT;
  return allDiffer && Math.max(...dice) - Math.min(...dice) === DICE_IN_POT - 1;
}
