import { ROWS } from './rows';
import { incentiveOf, jackpotOf, type RuleSet } from './rule-set';

/** The options that no card's figures depend on. The compiler asks for every other one below. */
type Unscored = 'id' | 'name' | 'starter';

/**
 * Equal for two rule sets under which any card earns the same, so that their games can be added up
 * and compared. It is never stored, so it is free to change when an option is added.
 */
export function scoringKey(rules: RuleSet): string {
  const incentives = ROWS.map((row) => incentiveOf(rules, row));
  const jackpots = ROWS.map((row) => jackpotOf(rules, row));
  const scoring: Record<Exclude<keyof RuleSet, Unscored>, unknown> = {
    measure: rules.measure,
    boxesPerRow: rules.boxesPerRow,
    balutScore: [rules.balutScore.base, rules.balutScore.addPips],
    incentives: incentives.map((each) => each && [each.target, each.points]),
    balutPoints: rules.balutPoints,
    bands: rules.bands.map(({ from, points }) => [from, points]),
    guessPoints: rules.guessPoints,
    jackpots: jackpots.map((each) => each && [each.minimum, each.stake]),
  };
  return JSON.stringify(scoring);
}

export function scoreAlike(one: RuleSet, other: RuleSet): boolean {
  return scoringKey(one) === scoringKey(other);
}
