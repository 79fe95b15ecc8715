import type { Award } from '../ranking/prize-list';
import type { Currency } from './money';

/** What becomes of a rollover whose prize a night does not offer. */
export const OTHER_ROLLOVERS = ['wait', 'club'] as const;

/** Money on a prize of the list. It has either an amount or a percent. */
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

export function feeOf(terms: CashTerms, isGuest: boolean): number {
  return isGuest ? terms.guestFee : terms.memberFee;
}

/** Being let off is one too. */
export function paidOtherAmount({ paid, fee }: { paid: number | null; fee: number }): boolean {
  return paid !== null && paid !== fee;
}
