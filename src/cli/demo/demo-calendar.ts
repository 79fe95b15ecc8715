import type { NewSeasonDto } from '../../features/seasons/seasons.dto';

/** A day of the month that lies so many months from today's. Day 0 is the last of the month before. */
export function dayIn(today: string, months: number, day: number): string {
  const date = new Date(today);
  date.setUTCMonth(date.getUTCMonth() + months, day);
  return date.toISOString().slice(0, 10);
}

/** Twelve months, which begin so many months from today's. */
export function seasonFrom(today: string, months: number): NewSeasonDto {
  const [startsOn, endsOn] = [dayIn(today, months, 1), dayIn(today, months + 12, 0)];
  const [first, last] = [startsOn.slice(0, 4), endsOn.slice(0, 4)];
  return { name: first === last ? first : `${first}/${last.slice(2)}`, startsOn, endsOn };
}
