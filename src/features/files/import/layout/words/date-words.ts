import { withPlainDigits } from '../../../../clubs/thai-figures';
import { distance } from 'fastest-levenshtein';

/** Each month in English, Danish and Thai. Thai's short forms have lost their dots. */
const MONTHS = [
  'january januar jan มกราคม มกรา มค',
  'february februar febr feb กุมภาพันธ์ กุมภา กพ',
  'march marts mar มีนาคม มีนา มีค',
  'april apr เมษายน เมษา เมย',
  'may maj พฤษภาคม พฤษภา พค',
  'june juni jun มิถุนายน มิถุนา มิย',
  'july juli jul กรกฎาคม กรกฎา กค',
  'august aug สิงหาคม สิงหา สค',
  'september sept sep กันยายน กันยา กย',
  'october oktober oct okt ตุลาคม ตุลา ตค',
  'november nov พฤศจิกายน พฤศจิกา พย',
  'december dec ธันวาคม ธันวา ธค',
].map((names) => names.split(' '));

const MONTH = `(?<![a-zæøå])(?<month>${MONTHS.flat().join('|')})(?![a-zæøå])\\.?`;
const DAY = '(?<day>\\d\\d?)(?!\\d)(?:st|nd|rd|th)?';
const YEAR = '(?<year>\\d{4}|\\d\\d(?! ?(?:games|players|spil|เกม)))(?!\\d)';
const TIME =
  /t?\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|[+-]\d\d:?\d\d)?|\b\d\d?(\.\d\d)? ?[ap]m\b|\bkl\.? ?[\d.:]+/g;

/** The surest first. With `first` and `second`, either could be the day. */
const FORMS = [
  '(?<!\\d)(?<year>\\d{4})[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)(?!\\d)',
  '^(?<year>(?:19|20|25)\\d\\d)(?<month>[01]\\d)(?<day>[0-3]\\d)$',
  `(?<![\\d/])(?<first>\\d\\d?)[-/.] ?(?<second>\\d\\d?)(?:[-/.] ?| (?=\\d{4}))${YEAR}`,
  `(?<!\\d)${DAY}[ ./-]*(?:of )?${MONTH}[ ,/'-]*${YEAR}(?!,? \\d{4})`,
  `${MONTH}[ /-]*${DAY}[ ,./'-]+${YEAR}`,
  `^(?<year>\\d{4})[ /-]+${MONTH}[ /-]*${DAY}`,
  `(?<!\\d)${DAY}[ ./-]*(?:of )?${MONTH}`,
  `${MONTH}[ /-]*${DAY}`,
  '^\\D{0,12}(?<first>\\d\\d?)(?:[/-]|\\.(?=\\d\\d?\\.$))(?<second>\\d\\d?)\\.?$',
].map((form) => new RegExp(form));
const ANY_MONTH = new RegExp(MONTH);

const LONGEST = 200;
const DAY_MS = 86_400_000;
/** From 1970 to 2099. No night's total comes near. */
const SERIALS = { least: 25_569, most: 73_050 };

/** A date as it is written, which may still leave things open. */
export interface WrittenDate {
  /** With as many figures as it was given. */
  year: number | null;
  month: number;
  day: number;
  /** Its figures could be either way round: `day` is the first, and `month` the second. */
  isEitherWay: boolean;
  /** What else the text says, in small letters. */
  rest: string;
}

function tidy(text: string): string {
  return withPlainDigits(text)
    .toLowerCase()
    .replace(/^'/, '')
    .replace(/(?<=\p{Script=Thai})\. ?/gu, '')
    .replace(/[พค]ศ/g, ' ')
    .replace(TIME, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The first date in a text, such as a title. */
export function dateIn(typed: string): WrittenDate | null {
  if (typed.length > LONGEST || !/[\d๐-๙０-９]/.test(typed)) return null;
  const text = tidy(typed);
  for (const form of FORMS) {
    const found = form.exec(text);
    if (!found) continue;
    const { year, month, day, first, second } = found.groups!;
    return {
      year: year ? Number(year) : null,
      month: monthOf(month ?? second!),
      day: Number(day ?? first),
      isEitherWay: first !== undefined,
      rest: text.replace(form, ' ').trim(),
    };
  }
  return null;
}

function monthOf(text: string): number {
  return /^\d/.test(text) ? Number(text) : MONTHS.findIndex((names) => names.includes(text)) + 1;
}

export function namesAMonth(text: string): boolean {
  return ANY_MONTH.test(tidy(text));
}

/** The number that a spreadsheet shows for a date whose cell has lost its format. */
export function serialDateIn(text: string, countsFrom1904 = false): WrittenDate | null {
  const days = Number(/^(\d{5})([.,]\d+)?$/.exec(text)?.[1]);
  if (!(days >= SERIALS.least && days <= SERIALS.most)) return null;
  const start = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const date = new Date(start + days * DAY_MS);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    isEitherWay: false,
    rest: '',
  };
}

/** A title's "2026", or a season's "2025/26". */
export interface Years {
  first: number;
  last: number;
}

export function yearsIn(text: string): Years | null {
  const form = /(?<!\d)((?:19|20|25)\d\d)(?!\d)(?: ?[-–/_] ?(\d{4}|\d\d)(?![\d/.-]))?/;
  const [, year, next] = form.exec(withPlainDigits(text)) ?? [];
  if (!year) return null;
  const first = Number(year);
  const isSpan = next !== undefined && String(first + 1).endsWith(next);
  return { first, last: isSpan ? first + 1 : first };
}

export function isYear(text: string): boolean {
  return /^(19|20|25)\d\d$/.test(text);
}

/** Such as "19 Febuary 2026", or "19/2/202". */
export function isMistypedDate(text: string): boolean {
  if (/\d[/.-]\d+[/.-]\d/.test(text)) return true;
  const beside =
    text
      .toLowerCase()
      .match(/(?<=\b\d\d?(st|nd|rd|th|\.)? )\p{L}{3,}|\p{L}{3,}(?= \d\d?,? \d{4})/gu) ?? [];
  const isNear = (word: string, month: string): boolean =>
    month.length > 3 && distance(word, month) <= (month.length > 5 ? 2 : 1);
  return beside.some((word) => MONTHS.flat().some((month) => isNear(word, month)));
}

/** Such as 1998, or 1998/99. */
export function isSeason(text: string): boolean {
  return /^(19|20|25)\d\d([/–-]\d{2,4})?$/.test(text);
}
