import { sum } from 'es-toolkit';
import { balutsOf, scoreOf, type BoxedCard } from '../card';
import { ROW_NAMES, ROWS, type Row } from '../rows';
import { incentiveOf, jackpotOf, type Incentive, type RuleSet } from '../rule-set';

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
    return { line: row, score, points, detail: `${scored}: ${reason}.` };
  });
  if (rules.guessPoints > 0) lines.push(guessLine(rules, card.guess, tableBaluts));
  if (rules.bands.length > 0) lines.push(bandLine(rules, scoreOf(card.boxes)));
  return lines;
}

interface Award {
  points: number;
  reason: string;
}

function forBaluts(rules: RuleSet, card: BoxedCard): Award {
  const count = balutsOf(card.boxes);
  return { points: rules.balutPoints[count - 1] ?? 0, reason: countOfBaluts(count) };
}

function forRow(rules: RuleSet, card: BoxedCard, row: Row): Award {
  const incentive = incentiveOf(rules, row);
  if (!incentive) return { points: 0, reason: 'the row has no incentive' };

  const met = meets(incentive, card.boxes[row]);
  const goal = incentive.target === null ? 'no scratch' : `${incentive.target} or more`;
  const outcome = `the incentive for ${goal} is ${met ? 'met' : 'missed'}`;
  const jackpot = jackpotOf(rules, row);
  if (!jackpot || !card.jackpots[row])
    return { points: met ? incentive.points : 0, reason: outcome };

  return {
    points: met ? jackpot.stake : -jackpot.stake,
    reason: `${outcome}, so the jackpot ${met ? 'wins' : 'loses'} its stake`,
  };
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
