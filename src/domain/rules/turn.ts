import { boxFault, jackpotFault } from './check-box';
import { DICE_IN_POT, FACES, scoreDice, showing, type Dice } from './dice';
import { ROW_NAMES, type Row } from './rows';
import { jackpotOf, type RuleSet } from './rule-set';
import { at, verdict, within, type Fault, type Verdict } from './verdict';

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
export function checkTurn(rules: RuleSet, turn: Turn, who: string): Verdict<number> {
  const { row, jackpot, score, dice, throws } = turn;
  const faults = jackpot ? at(['jackpot'], jackpotFault(rules, row, 0, who)) : [];
  if ([score, dice, throws].filter((form) => form !== undefined).length !== 1) {
    faults.push(...at([], 'A turn needs just one of score, dice and throws.'));
  }
  if (faults.length > 0) return { ok: false, faults };

  if (dice) return verdict(figureFor(rules, turn, dice), within(['dice'], diceFaults(dice)));
  if (throws) {
    const figure = figureFor(rules, turn, diceAfter(throws.at(-1)));
    return verdict(figure, within(['throws'], throwsFaults(throws)));
  }
  const fault = jackpot
    ? jackpotFault(rules, row, score, who)
    : boxFault(rules, row, score, `${who}'s ${ROW_NAMES[row]}`);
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
  if (dice.length !== DICE_IN_POT) return at([], `There must be five dice, not ${dice.length}.`);
  const isFace = (die: number): boolean => FACES.some((face) => face === die);
  return dice.every(isFace) ? [] : at([], 'A die shows a face from 1 to 6.');
}

function throwsFaults(throws: readonly Throw[]): Fault[] {
  const faults: Fault[] = [];
  let onTheMat: Dice = [];
  let taken = 0;
  for (const [index, current] of throws.entries()) {
    faults.push(...within([index], diceFaults(diceAfter(current))));
    faults.push(...at([index, 'kept'], keptFault(current.kept ?? [], onTheMat, throws[index - 1])));
    if (current.thrown.length === 0) faults.push(...at([index, 'thrown'], 'No die was thrown.'));
    if (taken >= THROWS_IN_A_TURN) faults.push(...at([index], 'A turn has three throws at most.'));
    if (current.cocked) continue;
    onTheMat = diceAfter(current);
    taken++;
  }
  const last = throws.at(-1);
  if (!last) faults.push(...at([], 'A turn has one throw at least.'));
  if (last?.cocked) faults.push(...at([throws.length - 1], 'A cocked throw must be thrown again.'));
  return faults;
}

function keptFault(kept: Dice, onTheMat: Dice, before: Throw | undefined): string | null {
  if (before?.cocked) {
    const isSame = FACES.every((face) => showing(face, kept) === showing(face, before.kept ?? []));
    return isSame ? null : 'A cocked throw is thrown again with the same dice kept.';
  }
  if (kept.every((die) => showing(die, kept) <= showing(die, onTheMat))) return null;
  if (!before) return 'Nothing can be kept before the first throw.';
  return `${kept.join('-')} cannot be kept: the dice showed ${onTheMat.join('-')}.`;
}
