export const BUDDHIST_LEAD = 543;

/** A Buddhist year as a common one. Any other stays as it is. */
export function commonYear(year: number): number {
  return year > 2400 ? year - BUDDHIST_LEAD : year;
}

/** Thai digits become Western ones, and so do wide ones. */
export function withPlainDigits(text: string): string {
  return text.normalize('NFKC').replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) & 0xf));
}
