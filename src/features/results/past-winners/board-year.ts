import * as is from '../../../platform/http/fields';
import { dayInWords } from '../../clubs/day-in-words';
import { commonYear, withPlainDigits } from '../../clubs/thai-figures';

const YEARS = { first: 1900, last: 2199 };

/** Two figures below this are of this century. */
const CENTURY_TURNS_AT = 50;

const ERA = /^(พ\.? ?ศ|ค\.? ?ศ|B\.?E)\.? ?| ?B\.?E\.?$/i;
const YEAR = /^(\d{4})(?:[.,]0)?$/;
const SEASON = /^['’]?(\d{4}|\d\d) ?[/\u2010-\u2015-] ?['’]?(\d{4}|\d\d?)$/;
const DATE_IN_FIGURES =
  /^(?:(?:[0-3]?\d[./-](?:0?\d|1[0-2]))|(?:(?:0?\d|1[0-2])[./-][0-3]?\d))[./-](\d{4})$/;
const DATE_IN_WORDS = /^[0-3]?\d(?:st|nd|rd|th|\.)?[ -][\p{L}\p{M}.]{3,12}[ -](\d{4})$/u;

export const YEAR_FORMS =
  'a year from 1900 to 2199, such as 1998, a season, such as 1998/99, or a date';

/** When something was won. */
export interface BoardYear {
  /** Of a season, the year in which it ends. */
  year: number;
  /** The season or the date. Null for a plain year. */
  label: string | null;
}

/** Null where the text is no year, season or date. A Buddhist year becomes a common one. */
export function readBoardYear(typed: string): BoardYear | null {
  const text = is.tidyText(withPlainDigits(typed)).replace(ERA, '');
  const read = readSeason(text) ?? readYearOrDate(text);
  return read && read.year >= YEARS.first && read.year <= YEARS.last ? read : null;
}

export function isSeason(text: string): boolean {
  return readSeason(text) !== null;
}

/** Only two dates tell two wins of one year apart: 1999 and 1998/99 are the same win. */
export function isSameTime(one: BoardYear, other: BoardYear): boolean {
  const areDates = [one, other].every(({ label }) => label !== null && !isSeason(label));
  return one.year === other.year && (!areDates || one.label === other.label);
}

export function yearInWords({ year, label }: BoardYear): string {
  return label ?? String(year);
}

/** The day of a date in English, for putting a year's lines in order. Otherwise 0. */
export function timeOf({ label }: BoardYear): number {
  return label && DATE_IN_WORDS.test(label) ? Date.parse(label) || 0 : 0;
}

function readSeason(text: string): BoardYear | null {
  const [, first, second] = SEASON.exec(text) ?? [];
  if (!first || !second) return null;
  const typedStart = first.length === 4 ? Number(first) : withCentury(Number(first));
  if (!String(typedStart + 1).endsWith(second)) return null;
  const start = commonYear(typedStart);
  const label = start === typedStart ? text : `${start}/${String(start + 1).slice(2)}`;
  return { year: start + 1, label };
}

function readYearOrDate(text: string): BoardYear | null {
  const [, plain] = YEAR.exec(text) ?? [];
  if (plain) return { year: commonYear(Number(plain)), label: null };
  const day = text.replace(/^\d{4}/, (year) => String(commonYear(Number(year))));
  if (is.day.accepts(day)) return { year: Number(day.slice(0, 4)), label: dayInWords(day) };
  const [, ofDate] = DATE_IN_FIGURES.exec(text) ?? DATE_IN_WORDS.exec(text) ?? [];
  if (!ofDate) return null;
  const year = commonYear(Number(ofDate));
  return { year, label: text.replace(/\d{4}$/, String(year)) };
}

function withCentury(year: number): number {
  return year + (year < CENTURY_TURNS_AT ? 2000 : 1900);
}
