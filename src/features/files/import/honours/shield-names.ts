import { trophyKey, trophyNamed } from '../../../results/past-winners/trophy-names';
import type { HonoursRow } from './honours-rows';

const SHIELD_LIKE =
  /^(the )?((annual|balut|club|season|season's) )*(shield|skjold|skjoldet|โล่)( winners?)?$/;

/**
 * The keys of the file's trophies that are the club's Shield. One such as "Balut Shield" is a trophy
 * of its own if the club has one so called, or if the file has a plainer Shield in one of its years.
 */
export function shieldKeysIn(rows: HonoursRow[], clubsTrophyKeys: Set<string>): Set<string> {
  const yearsOf = new Map<string, Set<number>>();
  for (const { trophy, year } of rows) {
    const key = trophyKey(trophy);
    if (SHIELD_LIKE.test(key)) yearsOf.set(key, (yearsOf.get(key) ?? new Set<number>()).add(year));
  }
  const plain = [...yearsOf.keys()].filter((key) => trophyNamed(key) === null);
  const shieldKeys = new Set(plain);
  const taken = new Set(plain.flatMap((key) => [...yearsOf.get(key)!]));
  for (const key of [...yearsOf.keys()].toSorted((a, b) => a.length - b.length)) {
    const years = [...yearsOf.get(key)!];
    if (clubsTrophyKeys.has(key) || years.some((year) => taken.has(year))) continue;
    shieldKeys.add(key);
    for (const year of years) taken.add(year);
  }
  return shieldKeys;
}
