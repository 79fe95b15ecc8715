import { PRIZE_NAMES } from '../ranking/prizes';
import type { Currency } from './money';

export const CASH_PRIZE_KINDS = [
  'place',
  'highest-game',
  'most-baluts',
  'lowest-total',
  'winning-team',
  'spot',
] as const;
export type CashPrizeKind = (typeof CASH_PRIZE_KINDS)[number];

export const LAST_PAID_PLACE = 20;

/** What becomes of a rollover whose prize a night does not offer. */
export const OTHER_ROLLOVERS = ['wait', 'club'] as const;

/** What a prize is for. */
export interface Award {
  kind: CashPrizeKind;
  /** For a place: 1 is the winner. */
  place?: number;
  /** For a spot prize. */
  name?: string;
}

/** It has either an amount or a percent. */
export interface CashPrize extends Award {
  amount?: number;
  /** Of what the fixed amounts leave in the pot. */
  percent?: number;
  rollsOver: boolean;
}

export interface CashTerms extends Currency {
  memberFee: number;
  guestFee: number;
  /** The club's, for each player who pays anything. */
  keptPerFee?: number;
  /** Of what `keptPerFee` leaves of the takings. */
  potPercent: number;
  /** The smallest coin that is handed out. */
  roundTo: number;
  prizes: CashPrize[];
  otherRollovers: (typeof OTHER_ROLLOVERS)[number];
}

/** Equal for the same prize at two nights. */
export function awardKey({ kind, place, name }: Award): string {
  return `${kind} ${place ?? name?.toLowerCase() ?? ''}`;
}

export function awardName({ kind, place, name }: Award): string {
  if (kind === 'spot') return name!;
  if (kind !== 'place') return PRIZE_NAMES[kind];
  if (place === 1) return PRIZE_NAMES.winner;
  return `${place}${{ 2: 'nd', 3: 'rd' }[place!] ?? 'th'} place`;
}

export function feeOf(terms: CashTerms, isGuest: boolean): number {
  return isGuest ? terms.guestFee : terms.memberFee;
}

/** Being let off is one too. */
export function paidOtherAmount({ paid, fee }: { paid: number | null; fee: number }): boolean {
  return paid !== null && paid !== fee;
}
