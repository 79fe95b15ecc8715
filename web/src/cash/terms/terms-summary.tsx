import type { ReactElement } from 'react';
import { awardKey, awardName, namedAsListed } from '../../../../src/domain/ranking/prize-list';
import type { AwardDto, CashTermsDto } from '../../api/schema';
import { amountInWords } from '../amounts/amount-words';

interface TermsSummaryProps {
  terms: CashTermsDto;
  /** The prize list, which names the prizes. */
  listed: AwardDto[];
}

export function TermsSummary({ terms, listed }: TermsSummaryProps): ReactElement {
  const { memberFee, guestFee, keptPerFee, potPercent, roundTo, prizes } = terms;
  const words = (amount: number): string => amountInWords(amount, terms);
  const hasAmounts = prizes.some(({ amount }) => amount !== undefined);
  const ofWhat = hasAmounts ? 'the rest of the pot' : 'the pot';
  const kept = keptPerFee ? `The club keeps ${words(keptPerFee)} of each fee. ` : '';
  const part = potPercent === 100 ? 'all' : `${potPercent}%`;
  return (
    <div className="card cash-terms">
      <p>
        Members pay <strong>{words(memberFee)}</strong>, and guests{' '}
        <strong>{words(guestFee)}</strong>.{' '}
        {prizes.length === 0
          ? 'There are no prizes: the club keeps it all.'
          : `${kept}The pot is ${part} of the ${kept ? 'rest' : 'fees'}.`}
        {roundTo > 1 && ` Prizes are rounded down to a multiple of ${words(roundTo)}.`}
      </p>
      {prizes.length > 0 && (
        <ul>
          {namedAsListed(prizes, listed).map((prize) => (
            <li key={awardKey(prize)}>
              <bdi>{awardName(prize)}</bdi>:{' '}
              {prize.amount === undefined ? `${prize.percent}% of ${ofWhat}` : words(prize.amount)}
              {prize.rollsOver && ', rolls over'}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
