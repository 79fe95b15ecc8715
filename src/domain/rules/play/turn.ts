import { boxFault, jackpotFault } from '../checks/check-box';
import type { Reason } from '../checks/reasons';
import { at, verdict, within, type Fault, type Verdict } from '../checks/verdict';
import type { Row } from '../rows';
import { jackpotOf, type RuleSet } from '../rule-set';
import { DICE_IN_POT, FACES, scoreDice, showing, type Dice } from '../scores/dice';

export const THROWS_IN_A_TURN = 3;

export interface Throw {
  kept?: number[];
  thrown: number[];
  cocked?: boolean;
}

/** One box being filled: with a figure, with five dice, or with the throws that led to them. */
export interface Turn {
  playerId: string;
  row: Row;
  jackpot?: boolean;
  score?: number;
  dice?: number[];
  throws?: Throw[];
}

/** The figure that a turn writes in its box, whatever the state of the game. */
export function checkTurn(rules: RuleSet, turn: Turn): Verdict<number> {
  const { row, jackpot, score, dice, throws } = turn;
  const faults = jackpot ? at(['jackpot'], jackpotFault(rules, row, 0)) : [];
  if ([score, dice, throws].filter((form) => form !== undefined).length !== 1) {
    faults.push({ path: [], code: 'turn-form' });
  }
  if (faults.length > 0) return { ok: false, faults };

  if (dice) return verdict(figureFor(rules, turn, dice), within(['dice'], diceFaults(dice)));
  if (throws) {
    const figure = figureFor(rules, turn, diceAfter(throws.at(-1)));
    return verdict(figure, within(['throws'], throwsFaults(throws)));
  }
  const fault = jackpot ? jackpotFault(rules, row, score) : boxFault(rules, { row }, score);
  return verdict(score!, at(['score'], fault));
}

/** Dice that miss the row, or its jackpot's minimum, are a scratch. */
function figureFor(rules: RuleSet, { row, jackpot }: Turn, dice: Dice): number {
  const score = scoreDice(rules.balutScore, row, dice);
  return jackpot && score < jackpotOf(rules, row)!.minimum ? 0 : score;
}

function diceAfter(last: Throw | undefined): Dice {
  return [...(last?.kept ?? []), ...(last?.thrown ?? [])];
}

function diceFaults(dice: Dice): Fault[] {
  if (dice.length !== DICE_IN_POT) return at([], { code: 'dice-count', count: dice.length });
  const isFace = (die: number): boolean => FACES.some((face) => face === die);
  return dice.every(isFace) ? [] : at([], { code: 'die-impossible' });
}

function throwsFaults(throws: readonly Throw[]): Fault[] {
  const faults: Fault[] = [];
  let onTheMat: Dice = [];
  let taken = 0;
  for (const [index, current] of throws.entries()) {
    faults.push(...within([index], diceFaults(diceAfter(current))));
    faults.push(...at([index, 'kept'], keptFault(current.kept ?? [], onTheMat, throws[index - 1])));
    if (current.thrown.length === 0)
      faults.push({ path: [index, 'thrown'], code: 'nothing-thrown' });
    if (taken >= THROWS_IN_A_TURN) faults.push({ path: [index], code: 'too-many-throws' });
    if (current.cocked) continue;
    onTheMat = diceAfter(current);
    taken++;
  }
  const last = throws.at(-1);
  if (!last) faults.push({ path: [], code: 'no-throw' });
  if (last?.cocked) faults.push({ path: [throws.length - 1], code: 'ends-cocked' });
  return faults;
}

function keptFault(kept: Dice, onTheMat: Dice, before: Throw | undefined): Reason | null {
  if (before?.cocked) {
    const isSame = FACES.every((face) => showing(face, kept) === showing(face, before.kept ?? []));
    return isSame ? null : { code: 'kept-changed-after-cocked' };
  }
  if (kept.every((die) => showing(die, kept) <= showing(die, onTheMat))) return null;
  if (!before) return { code: 'kept-before-first-throw' };
  return { code: 'kept-not-showing', kept, showing: onTheMat };
}
