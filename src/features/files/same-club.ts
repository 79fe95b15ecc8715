import { searchKey } from '../players/name-keys';

const OF_ANY_CLUB = new Set(['the', 'balut', 'club', 'klub', 'bc', 'section', 'of']);

type Name = string | null | undefined;

export function wordsOf(club: string): string[] {
  const words = searchKey(club).match(/[\p{L}\p{M}\d]+/gu) ?? [];
  const own = words.filter((word) => !OF_ANY_CLUB.has(word));
  return own.length > 0 ? own : [searchKey(club)];
}

/** "Hill" is "The Hill Balut Club", and not "Hill Street". */
export function isSameClub(one: Name, other: Name): boolean {
  return Boolean(one && other) && wordsOf(one!).join(' ') === wordsOf(other!).join(' ');
}
