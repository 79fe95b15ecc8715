import { sumBy } from 'es-toolkit';
import { inMajorUnits, type Currency } from '../../../domain/cash/money';
import type { Cell, Table } from '../../../platform/sheets/sheet';

/** Text, and then amounts in minor units. */
export interface MoneyRow {
  texts: (string | null)[];
  amounts: (number | null)[];
}

export interface Layout {
  title: string;
  texts: string[];
  amounts: string[];
  /** The last row's amounts: by default each column's sum, and with null there is no such row. */
  total?: (number | null)[] | null;
}

export function moneyTable(money: Currency, layout: Layout, rows: MoneyRow[]): Table {
  const { title, texts, amounts } = layout;
  const { total = amounts.map((_, index) => sumBy(rows, (row) => row.amounts[index] ?? 0)) } =
    layout;
  const label = texts.findIndex((heading) => heading !== 'Date');
  const totalTexts = texts.map((_, index) => (index === label ? 'Total' : null));
  const all = total ? [...rows, { texts: totalTexts, amounts: total }] : rows;
  const { currency, digits: decimals } = money;
  const toCell = (amount: number | null): Cell => amount && inMajorUnits(amount, money);
  return {
    title,
    columns: [
      ...texts.map((heading) => ({
        heading,
        ...(heading === 'Date' && { kind: 'date' as const }),
      })),
      ...amounts.map((heading) => ({ heading, kind: 'number' as const, decimals, currency })),
    ],
    rows: all.map((row) => [...row.texts, ...row.amounts.map(toCell)]),
    endsInTotal: total !== null,
  };
}
