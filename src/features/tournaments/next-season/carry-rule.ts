import { minBy } from 'es-toolkit';
import { scheduleDates } from '../schedules/schedule-dates';
import type { Recurrence } from '../tournament.entity';

const BOUND = /^(COUNT|UNTIL)=/;

export interface Period {
  startsOn: string;
  endsOn: string;
}

export interface CarriedRule {
  rrule: string;
  /** Following the rule from the first of them gives them all. */
  dates: string[];
}

/**
 * A rule of the last season, as it goes on in the next, with no day before `earliest`. It is
 * followed from its old first day, so every second week keeps its rhythm. One with a count, or an
 * end within its season, is a series, and comes at the same time of the new season.
 */
export function carryRule(
  { rrule, from }: Recurrence,
  last: Period,
  next: Period,
  earliest: string,
): CarriedRule {
  const parts = rrule
    .toUpperCase()
    .replace(/^RRULE:|\s/g, '')
    .split(';')
    .filter(Boolean);
  const endless = parts.filter((part) => !BOUND.test(part)).join(';');
  const days = scheduleDates(endless, from, next.endsOn).filter((day) => day >= next.startsOn);
  const isDue = (day: string): boolean => day >= earliest;

  const [kind, bound = ''] = parts.find((part) => BOUND.test(part))?.split('=') ?? [];
  const outlastsSeason = kind === 'UNTIL' && bound >= last.endsOn.replaceAll('-', '');
  if (!kind || outlastsSeason || days.length === 0)
    return { rrule: endless, dates: days.filter(isDue) };

  const series = scheduleDates(rrule, from, last.endsOn);
  const placeOf = (day: string): number => {
    const moved = movedOn(day, last, next);
    return days.indexOf(minBy(days, (each) => Math.abs(Date.parse(each) - moved))!);
  };
  const first = placeOf(series[0]!);
  if (kind === 'COUNT') {
    const dates = days.slice(first, first + Number(bound)).filter(isDue);
    return { rrule: `${endless};COUNT=${dates.length}`, dates };
  }
  const final = placeOf(series.at(-1)!);
  return {
    rrule: `${endless};UNTIL=${days[final]!.replaceAll('-', '')}`,
    dates: days.slice(first, final + 1).filter(isDue),
  };
}

/** The moment that lies as far into the next season as the day did into the last. */
function movedOn(day: string, last: Period, next: Period): number {
  return Date.parse(day) - Date.parse(last.startsOn) + Date.parse(next.startsOn);
}
