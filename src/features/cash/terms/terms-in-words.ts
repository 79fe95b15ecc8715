import { moneyInWords } from '../../../domain/cash/money';
import type { CashTerms } from '../../../domain/cash/terms';
import { awardName } from '../../../domain/ranking/prize-list';
import { applyEdit } from '../../clubs/writes/edits';

/** For the log: what differs, or all of them where there were none before. Null if nothing does. */
export function changeOfTerms(before: CashTerms | null, after: CashTerms): object | null {
  return before ? applyEdit(termsInWords(before), termsInWords(after)) : termsInWords(after);
}

function termsInWords(terms: CashTerms): Record<string, string | string[]> {
  const money = (amount: number): string => moneyInWords(amount, terms);
  return {
    memberFee: money(terms.memberFee),
    guestFee: money(terms.guestFee),
    keptOfEachFee: money(terms.keptPerFee ?? 0),
    pot: `${terms.potPercent}% of ${terms.keptPerFee ? 'the rest' : 'the takings'}`,
    roundedDownTo: money(terms.roundTo),
    prizes: terms.prizes.map((prize) => {
      const worth = prize.amount === undefined ? `${prize.percent}%` : money(prize.amount);
      // A spot prize can be given another prize's name, and that must count as a change.
      const name = `${awardName(prize)}${prize.kind === 'spot' ? ' (spot prize)' : ''}`;
      return `${name} ${worth}${prize.rollsOver ? ' (rolls over)' : ''}`;
    }),
    otherRollovers: terms.otherRollovers === 'wait' ? 'wait' : 'go to the club',
  };
}
