import type { Row } from '../rows';
import type { Dice } from '../scores/dice';
import type { Range } from '../scores/ranges';

/** Why the rules refuse something, with its figures. The API gives programs the `code`. */
export type Reason = BoxReason | CardReason | TurnReason | StepReason | RuleSetReason;

/** A box of a card. `box` counts from 0 along the row, and is left out for a turn. */
export interface BoxPlace {
  row: Row;
  box?: number | 'jackpot';
}

type BoxReason =
  | ({ code: 'box-not-a-number' } & BoxPlace)
  | ({ code: 'box-impossible'; value: number; nearest: number[] } & BoxPlace)
  | { code: 'jackpot-not-in-rules'; row: Row }
  | { code: 'jackpot-too-low'; row: Row; value: number; minimum: number }
  | { code: 'guess-not-in-rules' }
  | { code: 'guess-out-of-range'; range: Range }
  | { code: 'guess-for-nobody' };

type CardReason =
  | { code: 'card-count'; count: number }
  | { code: 'card-empty' }
  | { code: 'absent-with-figure'; field: string }
  | { code: 'absent-and-retired' }
  | { code: 'boxes-needed' }
  | { code: 'not-by-row'; field: 'boxes' | 'jackpots' }
  | { code: 'row-unknown' }
  | { code: 'row-not-a-list'; row: Row }
  | { code: 'box-count'; row: Row; count: number }
  | { code: 'total-out-of-range'; range: Range }
  | { code: 'total-differs'; written: unknown; sum: number }
  | { code: 'total-with-figure'; field: 'guess' | 'jackpots' }
  | { code: 'points-needed' }
  | { code: 'points-not-in-rules' }
  | { code: 'points-out-of-range'; range: Range }
  | { code: 'points-differ'; written: number; earned: number };

type TurnReason =
  | { code: 'turn-form' }
  | { code: 'dice-count'; count: number }
  | { code: 'die-impossible' }
  | { code: 'no-throw' }
  | { code: 'too-many-throws' }
  | { code: 'nothing-thrown' }
  | { code: 'ends-cocked' }
  | { code: 'kept-changed-after-cocked' }
  | { code: 'kept-before-first-throw' }
  | { code: 'kept-not-showing'; kept: Dice; showing: Dice };

/** A step that the state of the game does not allow. */
type StepReason =
  | { code: 'not-playing' }
  | { code: 'playing-already' }
  | { code: 'retired' }
  | { code: 'card-full' }
  | { code: 'second-turn'; round: number }
  | { code: 'no-open-box'; row: Row; jackpot: boolean }
  | { code: 'game-over' }
  | { code: 'table-full' };

type RuleSetReason =
  | { code: 'rules-award-no-points' }
  | { code: 'balut-row-listed' }
  | { code: 'row-listed-twice'; row: Row }
  | { code: 'target-too-high'; row: Row; target: number; most: number }
  | { code: 'minimum-too-high'; row: Row; most: number }
  | { code: 'jackpot-without-incentive'; row: Row }
  | { code: 'balut-points-count' }
  | { code: 'first-band-not-zero' }
  | { code: 'bands-out-of-order'; previous: number }
  | { code: 'band-too-high'; most: number };
