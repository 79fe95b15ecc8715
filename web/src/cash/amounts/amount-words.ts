import { memoize } from 'es-toolkit';
import type { Currency } from '../../../../src/domain/cash/money';

/** Such as "฿", or "kr". A currency with no sign has its code. */
export const signOf = memoize((currency: string): string => {
  const options = { style: 'currency', currency, currencyDisplay: 'narrowSymbol' } as const;
  const parts = new Intl.NumberFormat('en-GB', options).formatToParts(0);
  return parts.find(({ type }) => type === 'currency')!.value;
});

/** A point or a comma, as it is written where the currency is at home. Its code begins with that country's. */
export function decimalMarkOf(currency: string): '.' | ',' {
  const region = currency === 'EUR' ? 'DE' : currency.slice(0, 2);
  const home = new Intl.Locale('und', { region }).maximize().toString();
  return (0.5).toLocaleString(`${home}-u-nu-latn`).includes(',') ? ',' : '.';
}

function partsOf(amount: number, { digits }: Currency): [whole: number, fraction: string] {
  const figures = String(Math.abs(amount)).padStart(digits + 1, '0');
  const point = figures.length - digits;
  return [Number(figures.slice(0, point)), figures.slice(point)];
}

/** With every decimal, so that a column of them lines up: "1,200.00". */
export function figureOf(amount: number, money: Currency): string {
  const [whole, fraction] = partsOf(amount, money);
  return `${amount < 0 ? '−' : ''}${whole.toLocaleString('en-GB')}${fraction && `.${fraction}`}`;
}

export function shortFigureOf(amount: number, money: Currency): string {
  return figureOf(amount, money).replace(/\.0+$/, '');
}

/** For a sentence: "฿1,200", or "kr 12.50". */
export function amountInWords(amount: number, money: Currency): string {
  const sign = signOf(money.currency);
  return `${sign}${/\p{L}$/u.test(sign) ? '\u00a0' : ''}${shortFigureOf(amount, money)}`;
}

/** For a field, from which it is read back as the same amount. */
export function amountAsTyped(amount: number, money: Currency): string {
  const [whole, fraction] = partsOf(amount, money);
  return Number(fraction) > 0 ? `${whole}${decimalMarkOf(money.currency)}${fraction}` : `${whole}`;
}
