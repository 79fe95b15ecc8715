import { sumBy } from 'es-toolkit';
import type { RuleSet } from '../rule-set';
import { boxValues } from '../scores/box-values';
import type { LastRow } from './live-pad';
import { rowOdds } from './row-odds';

export interface HalfTimeLine extends LastRow {
  /** The least that passes the leader as things stand: 0 for one who leads alone. */
  needs: number;
  /** The lowest figure of the row that gives that much; null where none does. */
  leastBox: number | null;
  /** From 0 to 1. A shared win counts as a share. */
  winChance: number;
}

/** Each final score that a player can reach, and its chance. */
type Finishes = [score: number, chance: number][];

export function announceHalfTime(rules: RuleSet, table: readonly LastRow[]): HalfTimeLine[] {
  const finishes = table.map(({ score, rowLeft }): Finishes => {
    const odds = rowOdds({ row: rowLeft, balutScore: rules.balutScore });
    return [...odds].map(([figure, chance]) => [score + figure, chance]);
  });
  return table.map((player, seat) => {
    const toBeat = Math.max(...table.toSpliced(seat, 1).map(({ score }) => score));
    const needs = Math.max(0, toBeat + 1 - player.score);
    const rivals = finishes.toSpliced(seat, 1);
    const wins = sumBy(finishes[seat]!, ([score, chance]) => chance * shareOfWin(score, rivals));
    return {
      ...player,
      needs,
      leastBox: boxValues(rules, player.rowLeft).find((figure) => figure >= needs) ?? null,
      // A sum of floats can pass 1 in its last digit.
      winChance: Math.min(1, wins),
    };
  });
}

function shareOfWin(score: number, rivals: Finishes[]): number {
  // The chance that nobody so far is above the score, and that just so many are level with it.
  let byLevelCount = [1];
  for (const rival of rivals) {
    const below = sumBy(rival, ([theirs, chance]) => (theirs < score ? chance : 0));
    const level = sumBy(rival, ([theirs, chance]) => (theirs === score ? chance : 0));
    const before = byLevelCount;
    byLevelCount = [...before, 0].map(
      (chance, count) => chance * below + (before[count - 1] ?? 0) * level,
    );
  }
  return byLevelCount.reduce((share, chance, count) => share + chance / (count + 1), 0);
}
