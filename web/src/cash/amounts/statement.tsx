import { compact } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import type { Currency } from '../../../../src/domain/cash/money';
import { figureOf } from './amount-words';

export interface StatementLine {
  what: string;
  note?: ReactNode;
  amount: number;
  isTotal?: boolean;
}

interface StatementProps {
  label: string;
  money: Currency;
  lines: (StatementLine | false)[];
}

/** Amounts in one column, each beside what it is. */
export function Statement({ label, money, lines }: StatementProps): ReactElement {
  return (
    <div className="table cash-statement" role="region" aria-label={label}>
      <table>
        <thead>
          <tr>
            <th scope="col">{label}</th>
            <th scope="col" className="figure">
              {money.currency}
            </th>
          </tr>
        </thead>
        <tbody>
          {compact(lines).map(({ what, note, amount, isTotal }, index) => (
            <tr key={index} className={isTotal ? 'total' : undefined}>
              <td className="name">
                <bdi>{what}</bdi> {note && <small>{note}</small>}
              </td>
              <td className="figure">{figureOf(amount, money)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
