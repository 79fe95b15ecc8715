import type { ReactElement } from 'react';
import type { CashTotalsDto, CurrencyDto, KeptByClubDto } from '../../api/schema';
import { amountInWords } from '../amounts/amount-words';
import { Statement, type StatementLine } from '../amounts/statement';

const KEPT_AS: [keyof KeptByClubDto, string][] = [
  ['outsidePot', 'outside the pot'],
  ['lateFees', 'in late fees'],
  ['unshared', 'in no prize'],
  ['unwon', 'not won'],
  ['rounding', 'from rounding'],
];

interface BalanceProps {
  totals: CashTotalsDto;
  money: CurrencyDto;
  kept?: KeptByClubDto;
}

/** Each side is added up by itself, so a reader sees that the two agree. */
export function Balance({ totals, money, kept }: BalanceProps): ReactElement {
  const keptParts = KEPT_AS.filter(([part]) => kept?.[part]).map(
    ([part, words]) => `${amountInWords(kept![part], money)} ${words}`,
  );
  const side = (label: string, lines: StatementLine[]): ReactElement => {
    const amount = lines.reduce((sum, line) => sum + line.amount, 0);
    const shown = lines.filter((line, index) => index === 0 || line.amount > 0);
    const total = { what: 'Total', amount, isTotal: true };
    return <Statement label={label} money={money} lines={[...shown, total]} />;
  };
  return (
    <div className="beside">
      {side('Money in', [
        { what: 'Fees taken', amount: totals.takings },
        { what: 'From earlier nights', amount: totals.broughtForward },
        { what: 'Added by the club', amount: totals.topUp },
      ])}
      {side('Where it goes', [
        { what: 'Prizes won', amount: totals.paidOut },
        { what: 'Rolls over', amount: totals.rolledOver },
        { what: 'The club keeps', note: keptParts.join(', '), amount: totals.kept },
        { what: 'Held', note: 'Undecided, or to be given back', amount: totals.held },
      ])}
    </div>
  );
}

interface GlanceProps extends BalanceProps {
  pot?: number;
  /** Fees are still coming in, so nothing is yet the club's to add, and no prize is decided. */
  isOpen?: boolean;
}

export function Glance({ totals, money, pot, isOpen }: GlanceProps): ReactElement {
  const figures: [string, number | undefined][] = [
    ['Fees taken', totals.takings],
    ['The pot', pot],
    ['From earlier nights', totals.broughtForward || undefined],
    ['Added by the club', (!isOpen && totals.topUp) || undefined],
    ['Prizes won', totals.paidOut],
    ['Rolls over', totals.rolledOver],
    ['The club keeps', totals.kept],
    ['Held', (!isOpen && totals.held) || undefined],
  ];
  return (
    <dl className="cash-glance">
      {figures
        .filter(([, amount]) => amount !== undefined)
        .map(([label, amount]) => (
          <div key={label} className="card">
            <dt>{label}</dt>
            <dd>{amountInWords(amount!, money)}</dd>
          </div>
        ))}
    </dl>
  );
}
