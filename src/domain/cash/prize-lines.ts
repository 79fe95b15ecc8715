import { sumBy } from 'es-toolkit';
import type { Side } from '../ranking/contests';
import { awardKey, type Award } from '../ranking/prize-list';
import { partOf } from './money';
import type { CashPrize, CashTerms } from './terms';
import type { Winners } from './winners';

export interface Rollover {
  award: Award;
  amount: number;
}

/** A prize with its part of tonight's pot. */
export interface FundedPrize {
  prize: CashPrize;
  fromPot: number;
}

export interface PayOut {
  playerId: string;
  team: string | null;
  amount: number;
}

export type PrizeOutcome = 'won' | 'rolled-over' | 'kept' | 'undecided' | 'unknown' | 'not-offered';

/** Where one prize's money goes. What is not paid out, rolled over, kept or held is `rounding`. */
export interface PrizeLine {
  /** Several, where places are tied. */
  awards: Award[];
  outcome: PrizeOutcome;
  fromPot: number;
  broughtForward: number;
  payOuts: PayOut[];
  paidOut: number;
  rolledOver: number;
  kept: number;
  held: number;
  rounding: number;
}

interface Circumstances {
  terms: CashTerms;
  winners: Winners;
  isClosed: boolean;
}

export function prizeLines(
  funded: readonly FundedPrize[],
  rollovers: readonly Rollover[],
  night: Circumstances,
): PrizeLine[] {
  const waiting = new Map(rollovers.map((rollover) => [awardKey(rollover.award), rollover]));
  const lines: PrizeLine[] = [];
  const won = new Map<readonly Side[], PrizeLine>();

  for (const { prize, fromPot } of funded) {
    const key = awardKey(prize);
    const line = newLine(prize, fromPot, waiting.get(key)?.amount ?? 0);
    waiting.delete(key);
    const sides = night.winners.get(key);
    if (!sides || sides === 'unknown') {
      lines.push(withoutWinner(line, prize, sides === 'unknown', night));
    } else if (won.has(sides)) {
      pool(won.get(sides)!, line);
    } else {
      won.set(sides, line);
      lines.push(line);
    }
  }
  for (const [sides, line] of won) payOut(line, sides, night.terms.roundTo);

  const goesTo = night.terms.otherRollovers === 'wait' ? 'rolledOver' : 'kept';
  for (const { award, amount } of waiting.values()) {
    lines.push({ ...newLine(award, 0, amount), outcome: 'not-offered', [goesTo]: amount });
  }
  return lines;
}

/** What these lines pass to the next night. */
export function rolloversOf(lines: readonly PrizeLine[]): Rollover[] {
  const byKey = new Map<string, Rollover>();
  for (const { awards, rolledOver } of lines.filter((line) => line.rolledOver > 0)) {
    const key = awardKey(awards[0]!);
    // Anonymising can give two spot prizes one name.
    byKey.set(key, { award: awards[0]!, amount: (byKey.get(key)?.amount ?? 0) + rolledOver });
  }
  return [...byKey.values()];
}

function newLine(award: Award, fromPot: number, broughtForward: number): PrizeLine {
  return {
    awards: [award],
    outcome: 'won',
    fromPot,
    broughtForward,
    payOuts: [],
    paidOut: 0,
    rolledOver: 0,
    kept: 0,
    held: 0,
    rounding: 0,
  };
}

/** Nothing moves on while the prize may yet prove to be somebody's, so it is never paid twice. */
function withoutWinner(
  line: PrizeLine,
  { rollsOver }: CashPrize,
  isUnknown: boolean,
  { terms, isClosed }: Circumstances,
): PrizeLine {
  const value = line.fromPot + line.broughtForward;
  if (isUnknown) return { ...line, outcome: 'unknown', held: value };
  if (!isClosed) return { ...line, outcome: 'undecided', held: value };
  if (!rollsOver) return { ...line, outcome: 'kept', kept: value };
  const rolledOver = partOf(value, 1, terms.roundTo);
  return { ...line, outcome: 'rolled-over', rolledOver, rounding: value - rolledOver };
}

function pool(line: PrizeLine, other: PrizeLine): void {
  line.awards.push(...other.awards);
  line.fromPot += other.fromPot;
  line.broughtForward += other.broughtForward;
}

function payOut(line: PrizeLine, sides: readonly Side[], unit: number): void {
  const value = line.fromPot + line.broughtForward;
  line.payOuts = sides.flatMap(({ team, playerIds }) => {
    const amount = partOf(value, sides.length * playerIds.length, unit);
    return playerIds.map((playerId) => ({ playerId, team, amount }));
  });
  line.paidOut = sumBy(line.payOuts, ({ amount }) => amount);
  line.rounding = value - line.paidOut;
}
