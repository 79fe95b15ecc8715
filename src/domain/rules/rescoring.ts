import { hasBoxes, type PlayerCard } from './card';
import { cardOf, livePadOf, seatOf, type Play, type Step } from './play/live-pad';
import { checkTurn } from './play/turn';
import { ROWS, type Row } from './rows';
import { stakeOn, type RuleSet } from './rule-set';

/** What a pad holds. Its cards follow from its play, where it has one. */
export interface WrittenPad {
  cards: PlayerCard[];
  play: Play | null;
}

/** Rules that have other boxes, or rank by something else, are another game. */
export function isSameGame(one: RuleSet, other: RuleSet): boolean {
  return one.boxesPerRow === other.boxesPerRow && one.measure === other.measure;
}

/** A figure does not tell a Balut's pips where they did not score, and must not lose them where they did. */
export function canRestate(from: RuleSet, to: RuleSet, { cards }: WrittenPad): boolean {
  if (from.balutScore.addPips === to.balutScore.addPips) return true;
  return cards
    .filter(hasBoxes)
    .every(({ boxes, jackpots }) => !jackpots.balut && !boxes.balut.some(Boolean));
}

/**
 * The same throws, as other rules of the same game write them. Nothing is dropped, not even a guess
 * or a jackpot throw that they have no use for, so restating it back gives the very same pad.
 */
export function restate(from: RuleSet, to: RuleSet, { cards, play }: WrittenPad): WrittenPad {
  const rise = to.balutScore.base - from.balutScore.base;
  if (!play) return { cards: cards.map((card) => restateCard(card, rise)), play };

  const restated = { ...play, steps: play.steps.map((step) => restateStep(to, step, rise)) };
  const live = livePadOf(to, restated);
  return {
    cards: cards.map((card) => (hasBoxes(card) ? cardOf(seatOf(live, card.playerId)!) : card)),
    play: restated,
  };
}

/** The rows whose jackpot throw put something at stake, and no longer does. */
export function lapsedJackpots(
  before: { rules: RuleSet; card: PlayerCard },
  after: { rules: RuleSet; card: PlayerCard },
): { row: Row; figure: number }[] {
  const [was, now] = [before.card, after.card];
  if (!hasBoxes(was) || !hasBoxes(now)) return [];
  return ROWS.filter((row) => stakeOn(before.rules, row, was.jackpots[row]) !== null)
    .filter((row) => stakeOn(after.rules, row, now.jackpots[row]) === null)
    .map((row) => ({ row, figure: was.jackpots[row]! }));
}

function raised(balut: number, rise: number): number {
  return balut === 0 ? 0 : balut + rise;
}

function restateCard(card: PlayerCard, rise: number): PlayerCard {
  if (!hasBoxes(card)) return card;
  const { boxes, jackpots } = card;
  return {
    ...card,
    boxes: { ...boxes, balut: boxes.balut.map((box) => raised(box, rise)) },
    jackpots: jackpots.balut ? { ...jackpots, balut: raised(jackpots.balut, rise) } : jackpots,
  };
}

function restateStep(rules: RuleSet, step: Step, rise: number): Step {
  if (step.kind !== 'turn') return step;
  const { lapsed: _, ...turn } = step;
  if (turn.row === 'balut' && turn.score !== undefined) turn.score = raised(turn.score, rise);
  return turn.jackpot && !checkTurn(rules, turn).ok ? { ...turn, lapsed: true } : turn;
}
