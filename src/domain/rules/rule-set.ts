import type { Row } from './rows';

export const MEASURES = ['score', 'points'] as const;
export type Measure = (typeof MEASURES)[number];

/** Who starts each round: the same player, or the best of the round before. */
export const STARTERS = ['same', 'best'] as const;
export type Starter = (typeof STARTERS)[number];

export const MOST_AT_A_TABLE = 8;

export interface BalutScore {
  base: number;
  addPips: boolean;
}

export interface Incentive {
  row: Row;
  /** The least that the row must add up to; null asks instead that no box is scratched. */
  target: number | null;
  points: number;
}

export interface Band {
  /** The lowest score in the band, which runs up to the next band's. */
  from: number;
  points: number;
}

export interface Jackpot {
  row: Row;
  minimum: number;
  stake: number;
}

export interface RuleSet {
  id: string;
  name: string;
  measure: Measure;
  boxesPerRow: number;
  balutScore: BalutScore;
  starter: Starter;
  incentives: Incentive[];
  /** The points for one Balut, for two, and so on. */
  balutPoints: number[];
  bands: Band[];
  /** The points for a right guess; 0 where the game has no guess. */
  guessPoints: number;
  jackpots: Jackpot[];
}

type Essential = 'id' | 'name' | 'measure' | 'boxesPerRow' | 'balutScore';

/** Rules as they were stored, which lack any option that has been added since. */
export type StoredRuleSet = Pick<RuleSet, Essential> & Partial<RuleSet>;

/** A new option's default must play as the game did without it. */
export function withDefaults(stored: StoredRuleSet): RuleSet {
  return {
    starter: 'same',
    incentives: [],
    balutPoints: [],
    bands: [],
    guessPoints: 0,
    jackpots: [],
    ...stored,
  };
}

export function jackpotOf(rules: RuleSet, row: Row): Jackpot | undefined {
  return rules.jackpots.find((jackpot) => jackpot.row === row);
}

/**
 * What a jackpot box's figure puts at stake. Null for a scratch, and for a throw that was written
 * under other rules and is no jackpot under these.
 */
export function stakeOn(rules: RuleSet, row: Row, figure = 0): number | null {
  const jackpot = jackpotOf(rules, row);
  return jackpot && figure >= jackpot.minimum ? jackpot.stake : null;
}

export function incentiveOf(rules: RuleSet, row: Row): Incentive | undefined {
  return rules.incentives.find((incentive) => incentive.row === row);
}
