import { groupBy, maxBy, uniq, uniqBy } from 'es-toolkit';
import { commonYear } from '../../../../clubs/thai-figures';
import { clip, type FileReason } from '../file-fault';
import type { GivenDate } from '../lines/given-date';
import type { Years } from '../words/date-words';
import { fullYear, type YearContext } from './eras';

const HALF_A_YEAR = 6;
const SEPTEMBER = 9;

export interface DayOfYear {
  given: GivenDate;
  month: number;
  day: number;
}

type Supplied = [DayOfYear, number | FileReason][];

/**
 * The years of one sheet's dates that have none: from their title or the sheet's name, or from
 * a date beside them, or else from `firstYear`. They run on over New Year.
 */
export function supplyYears(
  yearless: DayOfYear[],
  all: GivenDate[],
  firstYear: number | undefined,
  context: YearContext,
): Supplied {
  const underOneTitle = groupBy(
    yearless,
    ({ given }) => `${given.years?.first} ${given.years?.last}`,
  );
  return Object.values(underOneTitle).flatMap((days): Supplied => {
    const { years } = days[0]!.given;
    if (areMonths(days)) {
      return days.map((each) => [
        each,
        `"${clip(each.given.text)}" could be a month and a year, with no day. Write it like 19 Mar 2026.`,
      ]);
    }
    const steps = yearsAfterFirst(days, years);
    const first =
      (years ? fromTitle(days, steps, years) : fromNeighbour(days[0]!, all, context)) ?? firstYear;
    if (first === undefined) {
      const fault = { code: 'year-not-given', date: clip(days[0]!.given.text) } as const;
      return days.map((each) => [each, fault]);
    }
    // Results lie in the past, so dates that would run into next year are just out of order.
    const isOutOfOrder =
      !years && steps.some((step) => step > 0 && first + step > context.thisYear);
    return days.map((each, index) => [each, first + (isOutOfOrder ? 0 : steps[index]!)]);
  });
}

/** Such as "Jan 26" and "Feb 26", or "Dec 25" and "Jan 26". */
function areMonths(days: DayOfYear[]): boolean {
  const isLikeAYear = ({ day, given }: DayOfYear, index: number): boolean => {
    const before = days[index - 1];
    const isNewYear = before !== undefined && days[index]!.month < before.month;
    return !/^\d/.test(given.text) && day === (before?.day ?? day) + Number(isNewYear);
  };
  return days.every(isLikeAYear) && uniq(days.map(({ month }) => month)).length > 1;
}

/**
 * Each date is the nearest to the one before that it can be, unless all are in order in one year.
 * A date that comes again, as in a list by player, is the same night.
 */
function yearsAfterFirst(days: DayOfYear[], title: Years | null): number[] {
  const keyOf = ({ month, day }: DayOfYear): string => `${month} ${day}`;
  const distinct = uniqBy(days, keyOf);
  const changes = distinct.map(({ month }, index) => month - (distinct[index - 1]?.month ?? month));
  const isInOrder = changes.every((change) => change >= 0);
  const steps = new Map<string, number>();
  let years = 0;
  for (const [index, change] of changes.entries()) {
    if (!isInOrder && Math.abs(change) > HALF_A_YEAR) years -= Math.sign(change);
    steps.set(keyOf(distinct[index]!), years);
  }
  const months = distinct.map((day) => 12 * steps.get(keyOf(day))! + day.month);
  const runOneWay = isMonotonic(months);
  const isOneSeason = runOneWay && Math.abs(months.at(-1)! - months[0]!) < 12;
  if (title && title.last > title.first && !isOneSeason) return aroundLongestBreak(days);
  return days.map((day) => (runOneWay ? steps.get(keyOf(day))! : 0));
}

function isMonotonic(figures: number[]): boolean {
  const changes = figures.slice(1).map((figure, index) => figure - figures[index]!);
  return changes.every((change) => change >= 0) || changes.every((change) => change <= 0);
}

/** A season over two years whose dates are in no order begins after its longest break. */
function aroundLongestBreak(days: DayOfYear[]): number[] {
  const months = uniq(days.map(({ month }) => month)).sort((a, b) => a - b);
  const breakBefore = (month: number): number =>
    (month - months.at(months.indexOf(month) - 1)! + 12) % 12;
  const opening = maxBy(months, breakBefore)!;
  const yearOf = ({ month }: DayOfYear): number => Number(month < opening);
  return days.map((day) => yearOf(day) - yearOf(days[0]!));
}

function fromTitle(days: DayOfYear[], steps: number[], years: Years): number | null {
  const [first, last] = [commonYear(years.first), commonYear(years.last)];
  const [earliest, ...later] = uniq(steps).sort((a, b) => a - b);
  if (later.length > 0) return later.length === last - first ? first - earliest! : null;
  // A season of two years has begun in the autumn of the first. A spring alone could be of either.
  return first === last || days.every(({ month }) => month >= SEPTEMBER) ? first : null;
}

function fromNeighbour(
  { given, month }: DayOfYear,
  all: GivenDate[],
  context: YearContext,
): number | null {
  const before = all[all.indexOf(given) - 1];
  if (!before?.written?.year || before.written.isEitherWay) return null;
  const year = fullYear(before.written.year, before.text, context);
  if (typeof year !== 'number') return null;
  return year + Number(before.written.month - month > HALF_A_YEAR);
}
