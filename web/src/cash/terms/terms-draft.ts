import { checkPrizes } from '../../../../src/domain/cash/check-prizes';
import type { Currency } from '../../../../src/domain/cash/money';
import type { CashPrize, CashTerms } from '../../../../src/domain/cash/terms';
import { awardName, type Award } from '../../../../src/domain/ranking/prize-list';
import type { CashTermsDto } from '../../api/schema';
import { amountIn } from '../amounts/amount-field';
import { amountAsTyped } from '../amounts/amount-words';

export const LABELS = {
  memberFee: "A member's fee",
  guestFee: "A guest's fee",
  keptPerFee: 'The club keeps, of each fee',
  potPercent: 'Per cent of the rest that goes to the pot',
  roundTo: 'Round prizes down to a multiple of',
};

export interface PrizeDraft {
  award: Award;
  worth: string;
  isShare: boolean;
  rollsOver: boolean;
}

/** Fees and prizes as they are typed. */
export interface TermsDraft extends Record<keyof typeof LABELS, string> {
  currency: string;
  prizes: PrizeDraft[];
  otherRollovers: CashTerms['otherRollovers'];
}

export function newDraft(currency: string): TermsDraft {
  const blanks = { memberFee: '', guestFee: '', keptPerFee: '' };
  // A whole baht or krone, since smaller coins are seldom to hand.
  const roundTo = '1';
  return { currency, ...blanks, roundTo, potPercent: '100', prizes: [], otherRollovers: 'wait' };
}

export function draftOf(terms: CashTermsDto): TermsDraft {
  const typed = (amount: number): string => amountAsTyped(amount, terms);
  return {
    currency: terms.currency,
    memberFee: typed(terms.memberFee),
    guestFee: typed(terms.guestFee),
    keptPerFee: terms.keptPerFee ? typed(terms.keptPerFee) : '',
    potPercent: String(terms.potPercent),
    roundTo: terms.roundTo === 1 ? '' : typed(terms.roundTo),
    otherRollovers: terms.otherRollovers,
    prizes: terms.prizes.map(({ amount, percent, rollsOver = false, ...award }) => ({
      award,
      worth: amount === undefined ? String(percent) : typed(amount),
      isShare: amount === undefined,
      rollsOver,
    })),
  };
}

/** Throws the first fault, in the form's own words. */
export function termsFrom(draft: TermsDraft, money: Currency): CashTerms {
  const amountOf = (field: keyof typeof LABELS, blank?: number): number =>
    blank !== undefined && draft[field].trim() === ''
      ? blank
      : amountIn(LABELS[field], draft[field], money);
  const memberFee = amountOf('memberFee');
  const guestFee = amountOf('guestFee', memberFee);
  const prizes = draft.prizes.map((prize) => prizeFrom(prize, money));
  const [fault] = checkPrizes(prizes);
  if (fault) throw new Error(fault.detail);
  return {
    currency: money.currency,
    digits: money.digits,
    memberFee,
    guestFee,
    prizes,
    keptPerFee: amountOf('keptPerFee', 0),
    potPercent: percentIn(LABELS.potPercent, draft.potPercent, 0),
    roundTo: Math.max(1, amountOf('roundTo', 1)),
    otherRollovers: draft.otherRollovers,
  };
}

function prizeFrom({ award, worth, isShare, rollsOver }: PrizeDraft, money: Currency): CashPrize {
  const label = awardName(award).trim();
  if (award.name?.trim() === '') throw new Error('Give the spot prize a name.');
  return isShare
    ? { ...award, rollsOver, percent: percentIn(label, worth, 1) }
    : { ...award, rollsOver, amount: amountIn(label, worth, money) };
}

function percentIn(label: string, typed: string, least: number): number {
  const percent = Number(/^\s*(\d+)\s*%?\s*$/.exec(typed)?.[1]);
  if (percent >= least && percent <= 100) return percent;
  throw new Error(`${label}: Type a whole number from ${least} to 100.`);
}
