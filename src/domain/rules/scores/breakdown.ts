import { sum } from 'es-toolkit';
import { balutsOf, scoreOf, type BoxedCard } from '../card';
import { ROW_NAMES, ROWS, type Row } from '../rows';
import { incentiveOf, stakeOn, type Incentive, type RuleSet } from '../rule-set';

export const BREAKDOWN_LINES = [...ROWS, 'guess', 'band'] as const;

export interface BreakdownLine {
  line: (typeof BREAKDOWN_LINES)[number];
  /** The row's sum; null for the guess and the band. */
  score: number | null;
  /** Null where score ranks. */
  points: number | null;
  detail: string;
}

/** Explains a finished card. Its lines add up to the card's score, and to its points. */
export function breakDown(rules: RuleSet, card: BoxedCard, tableBaluts: number): BreakdownLine[] {
  const lines = ROWS.map((row): BreakdownLine => {
    const score = sum(card.boxes[row]);
    const scored = `${ROW_NAMES[row]} scored ${score}`;
    if (rules.measure === 'score') return { line: row, score, points: null, detail: `${scored}.` };
    const { points, reason } = row === 'balut' ? forBaluts(rules, card) : forRow(rules, card, row);
    return { line: row, score, points, detail: `${scored}: ${reason}.${lapse(rules, card, row)}` };
  });
  if (rules.guessPoints > 0) lines.push(guessLine(rules, card.guess, tableBaluts));
  if (rules.bands.length > 0) lines.push(bandLine(rules, scoreOf(card.boxes)));
  return lines;
}

interface Award {
  points: number;
  reason: string;
}

/** The stake is beside the points for the count, which could otherwise be worth more than winning it. */
function forBaluts(rules: RuleSet, card: BoxedCard): Award {
  const count = balutsOf(card.boxes);
  const points = rules.balutPoints[count - 1] ?? 0;
  const stake = stakeOn(rules, 'balut', card.jackpots.balut);
  if (stake === null) return { points, reason: countOfBaluts(count) };
  const isWon = count > 0;
  return {
    points: isWon ? points + stake : points - stake,
    reason: `${countOfBaluts(count)}, so the jackpot ${isWon ? 'wins' : 'loses'} its stake`,
  };
}

function forRow(rules: RuleSet, card: BoxedCard, row: Row): Award {
  const incentive = incentiveOf(rules, row);
  if (!incentive) return { points: 0, reason: 'the row has no incentive' };

  const met = meets(incentive, card.boxes[row]);
  const goal = incentive.target === null ? 'no scratch' : `${incentive.target} or more`;
  const outcome = `the incentive for ${goal} is ${met ? 'met' : 'missed'}`;
  const stake = stakeOn(rules, row, card.jackpots[row]);
  if (stake === null) return { points: met ? incentive.points : 0, reason: outcome };

  return {
    points: met ? stake : -stake,
    reason: `${outcome}, so the jackpot ${met ? 'wins' : 'loses'} its stake`,
  };
}

function lapse(rules: RuleSet, card: BoxedCard, row: Row): string {
  const figure = card.jackpots[row];
  if (!figure || stakeOn(rules, row, figure) !== null) return '';
  return ` The jackpot throw of ${figure} is no jackpot under these rules, so it counts as a scratch.`;
}

function meets(incentive: Incentive, boxes: number[]): boolean {
  return incentive.target === null ? boxes.every((box) => box > 0) : sum(boxes) >= incentive.target;
}

function guessLine(rules: RuleSet, guess: number | null, tableBaluts: number): BreakdownLine {
  const guessed = guess === null ? 'No guess was made' : `The guess was ${guess}`;
  return {
    line: 'guess',
    score: null,
    points: guess === tableBaluts ? rules.guessPoints : 0,
    detail: `${guessed}, and the table scored ${countOfBaluts(tableBaluts)}.`,
  };
}

function bandLine(rules: RuleSet, score: number): BreakdownLine {
  const index = rules.bands.findLastIndex((band) => band.from <= score);
  const band = rules.bands[index]!;
  const next = rules.bands[index + 1];
  const span = next ? `from ${band.from} to ${next.from - 1}` : `from ${band.from} up`;
  const detail = `A score of ${score} lies in the band ${span}.`;
  return { line: 'band', score: null, points: band.points, detail };
}

function countOfBaluts(count: number): string {
  return count === 1 ? '1 Balut' : `${count} Baluts`;
}
