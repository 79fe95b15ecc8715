import { withPlainDigits } from '../../../../clubs/thai-figures';

const BLANK = /^[-\u2010-\u2015\u2212]*$/;
const NOT_PLAYED =
  /^(d\.?n\.?[ps]\.?|abs\.?|absent|n\/?a|n\.a\.?|x|÷|away|sick|ill|holiday|apologies|cancell?ed|aflyst|ยกเลิก|did not play|afbud|syg|ferie|fravær(ende)?|ikke spillet|ขาด|ลา|ป่วย|ไม่มา|ไม่ได้เล่น)$/i;

/** A played game that scored nothing, since a plain 0 means that it was not played. */
export const NIL = 'nil';

/** A dash is a blank. */
export function isBlank(text: string): boolean {
  return BLANK.test(text);
}

export function meansNotPlayed(text: string): boolean {
  return NOT_PLAYED.test(text);
}

/** Every figure of the game is whole, which tells "104,0" from "1,040" in any locale. */
export function wholeNumberIn(raw: string): number | null {
  if (/^\d{1,9}$/.test(raw)) return Number(raw);
  const text = withPlainDigits(raw)
    .replace(/^['+]/, '')
    .replace(/^[\u2212\u2013]/, '-');
  const thousands = /^([1-9]|[1-9]\d(?![., ']000))[., '](\d{3})(?:[.,]0+)?$/.exec(text);
  if (thousands) return Number(thousands[1]! + thousands[2]!);
  if (/^\d(\.\d+)?e\+?\d\d?$/i.test(text) && Number.isInteger(Number(text))) return Number(text);
  const plain = /^(-?\d+)(?:[.,]0*)?$/.exec(text);
  return plain ? Number(plain[1]) + 0 : null;
}

/** Any number, such as an average. */
export function numberIn(text: string): number | null {
  if (/^-?\d+[.,]\d+$/.test(text)) return wholeNumberIn(text) ?? Number(text.replace(',', '.'));
  return /[\d๐-๙０-９]/.test(text) ? wholeNumberIn(text) : null;
}

/** What a cell adds to a sum of scores. Null where it cannot be read. */
export function scoreIn(text: string): number | null {
  const isNothing = isBlank(text) || meansNotPlayed(text) || text.toLowerCase() === NIL;
  return isNothing ? 0 : wholeNumberIn(text);
}

/** No game scores less than 20, but for a slip. A smaller figure in a title is a count. */
export function isLikeAScore(text: string): boolean {
  const figure = wholeNumberIn(text) ?? 0;
  return figure >= 20 && figure < 10_000;
}
