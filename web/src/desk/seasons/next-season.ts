import { maxBy } from 'es-toolkit';
import type { SeasonDto } from '../../api/schema';

export type Proposal = Omit<SeasonDto, 'id'>;

const DAY_MS = 24 * 60 * 60 * 1000;

const dayOf = (date: Date): string => date.toISOString().slice(0, 10);
const daysAfter = (date: Date, days: number): Date => new Date(date.getTime() + days * DAY_MS);
const monthsOf = (date: Date): number => date.getUTCFullYear() * 12 + date.getUTCMonth();

/** The period that follows the club's last season, as long as that one, and with its Shield. */
export function nextSeason(seasons: SeasonDto[]): Proposal {
  const last = maxBy(seasons, ({ endsOn }) => Date.parse(endsOn));
  if (!last) {
    const year = new Date().getFullYear();
    const dates = { startsOn: `${year}-01-01`, endsOn: `${year}-12-31` };
    return { name: String(year), ...dates, shield: { method: 'average' } };
  }
  const lastStart = new Date(last.startsOn);
  const start = daysAfter(new Date(last.endsOn), 1);
  const end = daysAfter(startAfter(lastStart, start), -1);
  const name = withYearsMoved(last.name, start.getUTCFullYear() - lastStart.getUTCFullYear());
  const isTaken = seasons.some((season) => season.name === name);
  return {
    name: isTaken ? nameByDates(start, end) : name,
    startsOn: dayOf(start),
    endsOn: dayOf(end),
    shield: last.shield,
  };
}

/** In whole months where the last season was, since months differ in length. */
function startAfter(lastStart: Date, start: Date): Date {
  if (start.getUTCDate() !== lastStart.getUTCDate())
    return new Date(2 * start.getTime() - lastStart.getTime());
  const next = new Date(start);
  next.setUTCMonth(start.getUTCMonth() + monthsOf(start) - monthsOf(lastStart));
  return next;
}

/** "2026/27" becomes "2027/28". */
function withYearsMoved(name: string, years: number): string {
  return name.replace(
    /\b(\d{4})(?:([/–-])(\d{2}))?\b/g,
    (_, year: string, mark?: string, short?: string) => {
      const second = mark ? mark + String((Number(short) + years) % 100).padStart(2, '0') : '';
      return `${Number(year) + years}${second}`;
    },
  );
}

function nameByDates(start: Date, end: Date): string {
  const month = (date: Date): string =>
    date.toLocaleDateString('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' });
  return `${month(start)} to ${month(end)}`;
}
