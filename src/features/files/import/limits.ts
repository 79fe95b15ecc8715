import { Problem } from '../../../platform/http/problem';

/** What one file may hold, besides the limits of any spreadsheet. */
export const MOST_CARDS = 500_000;
/** Cards for tournaments that the club has already show at once, so one transaction stores them. */
export const MOST_CARDS_INTO_STORED = 10_000;

/** Above what a club can hold, since some name no winner. */
export const MOST_BOARD_ROWS = 10_000;
export const MOST_FAULTS_LISTED = 5000;

export function refuseIfOver(count: number, most: number, things: string): void {
  if (count <= most) return;
  throw Problem.tooLarge(`A file has ${most.toLocaleString('en')} ${things} at most. Split it.`);
}
