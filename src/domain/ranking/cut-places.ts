import { difference, intersection } from 'es-toolkit';
import type { CutLine } from './cut-lines';

type Standing = Pick<CutLine, 'places' | 'qualified' | 'tied'>;

/** How the places after a cut are to be filled. Its lists hold players' ids or teams' names. */
export interface Places {
  staying: string[];
  goingOut: string[];
  /** The best first. */
  comingIn: string[];
  /** Those who are level for a place that is still free. */
  tied: string[];
}

/** Those who hold a place keep it, and the standings fill the rest. */
export function fillPlaces(line: Standing, holders: readonly string[], size = line.places): Places {
  const free = Math.max(0, size - holders.length);
  const comingIn = difference(line.qualified, holders).slice(0, free);
  const tied = comingIn.length < free ? difference(line.tied, holders) : [];
  return { staying: [...holders], goingOut: [], comingIn, tied };
}

/** Until a stage begins, a seat in it is held only by qualifying, or as a wild card. */
export function reviewPlaces(
  line: Standing,
  seated: readonly string[],
  wildCards: readonly string[],
): Places {
  const holders = intersection(seated, [...line.qualified, ...wildCards]);
  const places = fillPlaces(line, holders, Math.max(line.places, seated.length));
  return { ...places, goingOut: difference(seated, holders) };
}
