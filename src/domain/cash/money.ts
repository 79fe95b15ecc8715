/** Every amount is a whole number of minor units, such as satang or cents. */
export interface Currency {
  /** Its code in ISO 4217. */
  currency: string;
  /** How many of an amount's digits come after the point. */
  digits: number;
}

export function minorDigits(currency: string): number {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  return format.resolvedOptions().maximumFractionDigits!;
}

/** Equal for amounts that may be added up. */
export function currencyKey({ currency, digits }: Currency): string {
  return `${currency} ${digits}`;
}

export function inMajorUnits(amount: number, { digits }: Currency): number {
  return amount / 10 ** digits;
}

/** Such as "THB 1,200.00". */
export function moneyInWords(amount: number, money: Currency): string {
  const figure = inMajorUnits(amount, money);
  return `${money.currency} ${figure.toLocaleString('en', { minimumFractionDigits: money.digits })}`;
}

export function percentOf(amount: number, percent: number): number {
  return Number((BigInt(amount) * BigInt(percent)) / 100n);
}

/** One of so many equal parts, rounded down to whole units. */
export function partOf(amount: number, parts: number, unit: number): number {
  return Math.floor(amount / (parts * unit)) * unit;
}
