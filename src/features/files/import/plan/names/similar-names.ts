import { distance } from 'fastest-levenshtein';
import { forEachInSlices } from '../../../../../platform/threads/in-slices';
import { searchKey } from '../../../../players/name-keys';
import { withoutMarks } from '../../../../players/name-marks';

// Far above any club's roster. They bound a comparison of every name with every other.
const MOST_NEW = 2000;
const MOST_KNOWN = 5000;
const MOST_CLOSE = 3;

export interface Spelling<Named> {
  of: Named;
  words: string[];
  letters: string;
  sorted: string;
  /** Its letters with no digits. */
  stem: string;
  /** A bit for each letter that it has. */
  alphabet: number;
}

export function spell<Named extends { name: string }>(of: Named): Spelling<Named> {
  const words = searchKey(withoutMarks(of.name))
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter(Boolean);
  const letters = words.join('');
  return {
    of,
    words,
    letters,
    sorted: words.toSorted().join(''),
    stem: letters.replace(/\d/g, ''),
    alphabet: [...letters].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0),
  };
}

/** Rules most pairs out quickly: one of two close names has two letters at most that the other lacks. */
function areFarApart(one: number, other: number): boolean {
  const withoutLowest = (bits: number): number => bits & (bits - 1);
  const hasThree = (bits: number): boolean => withoutLowest(withoutLowest(bits)) !== 0;
  return hasThree(one & ~other) && hasThree(other & ~one);
}

/** The lower, the closer. Null where they are not close. */
function gapBetween(one: Spelling<unknown>, other: Spelling<unknown>): number | null {
  if (areFarApart(one.alphabet, other.alphabet)) return null;
  if (one.stem === other.stem && one.letters !== other.letters) return null;
  if (one.sorted === other.sorted) return 0;
  const shorter = Math.min(one.letters.length, other.letters.length);
  const allowed = shorter >= 9 ? 2 : Number(shorter >= 4);
  if (Math.abs(one.letters.length - other.letters.length) <= allowed) {
    const slips = distance(one.letters, other.letters);
    if (slips <= allowed) return slips;
  }
  return shortens(one.words, other.words) || shortens(other.words, one.words) ? 3 : null;
}

/** "Rob Lee", "R. Lee" or "Robert", for "Robert Lee". */
function shortens(short: string[], full: string[]): boolean {
  const sharesAWord = short.some((word, index) => word === full[index]);
  return sharesAWord && short.every((word, index) => full[index]?.startsWith(word));
}

/**
 * How a name as a chat has it stands to a player's: the `same` but for accents and order, `short`
 * for it, `close` to it, or just a `part`, such as a surname or the Rob of Robert.
 */
export function likenessOf(
  written: Spelling<unknown>,
  known: Spelling<unknown>,
): 'same' | 'short' | 'close' | 'part' | null {
  if (written.letters === '' || areFarApart(written.alphabet, known.alphabet)) return null;
  if (written.sorted === known.sorted) return 'same';
  if (shortens(written.words, known.words)) return 'short';
  if (gapBetween(written, known) !== null) return 'close';
  const isPart =
    known.letters.startsWith(written.letters) ||
    written.words.every((word) => known.words.some((each) => each.startsWith(word)));
  return isPart && written.letters.length >= 2 ? 'part' : null;
}

/** For each new name: the closest of the known ones, and of the new ones before it. */
export async function similarNames<New extends { name: string }, Known extends { name: string }>(
  added: New[],
  known: Known[],
): Promise<Map<New, (New | Known)[]>> {
  const similar = new Map<New, (New | Known)[]>();
  if (added.length === 0) return similar;
  const earlier: Spelling<New | Known>[] = [];
  await forEachInSlices(known.slice(0, MOST_KNOWN), (each) => earlier.push(spell(each)));
  await forEachInSlices(added.slice(0, MOST_NEW), (each) => {
    const spelling = spell(each);
    const close: { of: New | Known; gap: number }[] = [];
    for (const other of earlier) {
      const gap = gapBetween(spelling, other);
      if (gap !== null) close.push({ of: other.of, gap });
    }
    const closest = close.sort((a, b) => a.gap - b.gap).slice(0, MOST_CLOSE);
    similar.set(
      each,
      closest.map(({ of }) => of),
    );
    earlier.push(spelling);
  });
  return similar;
}
