import { mapValues } from 'es-toolkit';
import type { Heading, Line } from './line';

/** Longer than any that is accepted, so a cut one is still a fault. A cell can be copied into many lines. */
export const LONGEST_CELL = 300;
export const LONGEST_LIST = 2500;

const LISTS: string[] = ['Cuts', 'Variation', 'Our Placing'] satisfies Heading[];

/** Whether a column with this meaning holds a list in each cell. */
export function holdsLists(meaning: string | null): boolean {
  return meaning !== null && LISTS.includes(meaning);
}

/** A list stays whole only under its own meaning, and outside a grid, where it would be copied. */
export function withLongCellsCut({ texts, shape: { sources } }: Line): Line['texts'] {
  if (!Object.values(texts).some((text = '') => text.length > LONGEST_CELL)) return texts;
  const isOfGrid = (sources.Date?.row ?? sources.Player?.row ?? sources.Year?.row) !== undefined;
  return mapValues(texts, (text, heading) =>
    holdsLists(heading) && !isOfGrid ? text : text?.slice(0, LONGEST_CELL),
  );
}
