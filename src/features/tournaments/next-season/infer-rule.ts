import { countBy, maxBy, range } from 'es-toolkit';
import type { Recurrence } from '../tournament.entity';

const DAY_MS = 86_400_000;
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
const FEWEST_DATES = 3;
/** Holidays and moved nights leave no rule a perfect fit. */
const LEAST_FIT = 0.7;

interface Day {
  date: string;
  weekday: string;
  /** Both count on from year to year. A week starts on a Monday, as a calendar rule's does. */
  week: number;
  month: number;
  ofMonth: number;
  isInLastWeek: boolean;
}

interface Pattern {
  rrule: string;
  has: (day: Day) => boolean;
}

/** The weekly or monthly rule that fits the last year of these dates, which come in order. */
export function inferRule(dates: string[]): Recurrence | null {
  if (dates.length < FEWEST_DATES) return null;
  const numbers = dates.map((date) => Date.parse(date) / DAY_MS);
  const last = numbers.at(-1)!;
  const lastYear = numbers.filter((number) => number > last - 366);
  // A club that changed its day fits no rule over the whole year.
  return bestRule(lastYear) ?? bestRule(lastYear.slice(-6));
}

function bestRule(numbers: number[]): Recurrence | null {
  if (numbers.length < FEWEST_DATES) return null;
  const played = numbers.map(dayAt);
  const dates = new Set(played.map(({ date }) => date));
  const span = range(numbers[0]!, numbers.at(-1)! + 1).map(dayAt);

  const fits = [...weeklyPatterns(played), ...monthlyPatterns(played)].map(({ rrule, has }) => {
    const given = span.filter(has);
    const shared = given.filter(({ date }) => dates.has(date)).length;
    return { rrule, given, fit: shared / (dates.size + given.length - shared) };
  });
  const best = maxBy(fits, ({ fit }) => fit);
  return best && best.fit >= LEAST_FIT ? { rrule: best.rrule, from: best.given[0]!.date } : null;
}

function weeklyPatterns(played: Day[]): Pattern[] {
  const weekdays = usual(played, ({ weekday }) => weekday);
  const latest = played.findLast(({ weekday }) => weekdays.includes(weekday))!;
  return [1, 2, 3, 4].map((interval) => ({
    rrule: `${frequency('WEEKLY', interval)};BYDAY=${weekdays.join(',')}`,
    has: ({ weekday, week }) => weekdays.includes(weekday) && (latest.week - week) % interval === 0,
  }));
}

function monthlyPatterns(played: Day[]): Pattern[] {
  const counted = ({ ofMonth, weekday }: Day): string => `${Math.ceil(ofMonth / 7)}${weekday}`;
  const orLast = (day: Day): string => (day.isInLastWeek ? `-1${day.weekday}` : counted(day));
  const ways = [
    ['BYDAY', counted],
    ['BYDAY', orLast],
    ['BYMONTHDAY', ({ ofMonth }: Day): string => String(ofMonth)],
  ] as const;
  const latest = played.at(-1)!;

  return ways.flatMap(([part, labelOf]) => {
    const labels = usual(played, labelOf);
    // With enough labels, any dates would fit.
    if (labels.length > Math.min(3, played.length / 2)) return [];
    return [1, 2, 3].map((interval) => ({
      rrule: `${frequency('MONTHLY', interval)};${part}=${labels.join(',')}`,
      has: (day: Day) =>
        labels.includes(labelOf(day)) && (latest.month - day.month) % interval === 0,
    }));
  });
}

/** The labels that come more than half as often as the commonest. */
function usual(days: Day[], labelOf: (day: Day) => string): string[] {
  const counts = countBy(days, labelOf);
  const most = Math.max(...Object.values(counts));
  return Object.keys(counts)
    .filter((label) => counts[label]! > most / 2)
    .sort();
}

function frequency(name: string, interval: number): string {
  return interval === 1 ? `FREQ=${name}` : `FREQ=${name};INTERVAL=${interval}`;
}

/** `number` counts from Thursday 1 January 1970. */
function dayAt(number: number): Day {
  const moment = new Date(number * DAY_MS);
  return {
    date: moment.toISOString().slice(0, 10),
    weekday: WEEKDAYS[moment.getUTCDay()]!,
    week: Math.floor((number + 3) / 7),
    month: moment.getUTCFullYear() * 12 + moment.getUTCMonth(),
    ofMonth: moment.getUTCDate(),
    isInLastWeek: new Date((number + 7) * DAY_MS).getUTCMonth() !== moment.getUTCMonth(),
  };
}
