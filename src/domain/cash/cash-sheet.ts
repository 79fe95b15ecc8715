import { sum, sumBy } from 'es-toolkit';
import { percentOf } from './money';
import { prizeLines, type PrizeLine, type Rollover } from './prize-lines';
import type { CashTerms } from './terms';
import type { Winners } from './winners';

export type NightState = 'open' | 'closed' | 'cancelled';

export interface FeesTaken {
  takings: number;
  /** How many have paid more than nothing. */
  payers: number;
}

export interface CashNight extends FeesTaken {
  state: NightState;
  terms: CashTerms;
  /** Once prizes are handed over, the pot is of these, and any change since is the club's. */
  potFees?: FeesTaken | null;
  winners: Winners;
}

/** The first three always add up to the other four. */
export interface CashTotals {
  takings: number;
  broughtForward: number;
  topUp: number;
  paidOut: number;
  rolledOver: number;
  kept: number;
  held: number;
}

/** These add up to `kept`. */
export interface KeptByClub {
  outsidePot: number;
  lateFees: number;
  unshared: number;
  unwon: number;
  rounding: number;
}

export interface CashSheet {
  pot: number;
  /** Below 0 where fees were taken back, which is then part of the top-up. */
  feesSincePot: number;
  lines: PrizeLine[];
  totals: CashTotals;
  kept: KeptByClub;
}

export function cashSheet(night: CashNight, rollovers: readonly Rollover[]): CashSheet {
  const { state, terms, takings, winners } = night;
  if (state === 'cancelled') return cancelledSheet(takings);

  const potFees = night.potFees ?? night;
  const feesSincePot = takings - potFees.takings;
  const keptOfFees = Math.min(potFees.takings, potFees.payers * (terms.keptPerFee ?? 0));
  const pot = percentOf(potFees.takings - keptOfFees, terms.potPercent);
  const fixed = sumBy(terms.prizes, ({ amount }) => amount ?? 0);
  const left = Math.max(0, pot - fixed);
  const funded = terms.prizes.map((prize) => {
    return { prize, fromPot: prize.amount ?? percentOf(left, prize.percent!) };
  });
  const lines = prizeLines(funded, rollovers, { terms, winners, isClosed: state === 'closed' });

  const sharedPercent = sumBy(terms.prizes, ({ percent }) => percent ?? 0);
  const shared = percentOf(left, sharedPercent);
  const oddOfShares = fixed + shared - sumBy(funded, ({ fromPot }) => fromPot);
  const kept = {
    outsidePot: potFees.takings - pot,
    lateFees: Math.max(0, feesSincePot),
    unshared: left - shared,
    unwon: sumBy(lines, (line) => line.kept),
    rounding: oddOfShares + sumBy(lines, (line) => line.rounding),
  };
  const totals = {
    takings,
    broughtForward: sumBy(rollovers, ({ amount }) => amount),
    topUp: Math.max(0, fixed - pot) + Math.max(0, -feesSincePot),
    paidOut: sumBy(lines, (line) => line.paidOut),
    rolledOver: sumBy(lines, (line) => line.rolledOver),
    kept: sum(Object.values(kept)),
    held: sumBy(lines, (line) => line.held),
  };
  return { pot, feesSincePot, lines, totals, kept };
}

/** Its fees are held until they are given back. */
function cancelledSheet(takings: number): CashSheet {
  const nothing = { broughtForward: 0, topUp: 0, paidOut: 0, rolledOver: 0, kept: 0 };
  return {
    pot: 0,
    feesSincePot: 0,
    lines: [],
    totals: { takings, ...nothing, held: takings },
    kept: { outsidePot: 0, lateFees: 0, unshared: 0, unwon: 0, rounding: 0 },
  };
}
