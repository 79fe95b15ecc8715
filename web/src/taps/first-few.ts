import { listOf } from '../ui/words';

const MOST_NAMED = 3;

/** A long list would cover the rows. */
export function firstFew(names: string[]): string {
  if (names.length <= MOST_NAMED + 1) return listOf(names);
  return listOf([...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]);
}
