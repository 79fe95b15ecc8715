import { deburr } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';

/** Without case, accents or punctuation. */
function wordsOf(text: string): string[] {
  return deburr(text.normalize('NFKC').toLowerCase())
    .replace(/['’]/g, '')
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter(Boolean);
}

/** Whether the name holds each of the typed words, in any order. */
export function holds(name: string, typed: string): boolean {
  const letters = wordsOf(name).join('');
  return wordsOf(typed).every((word) => letters.includes(word));
}

/** The same, where a word may have been mistyped or misheard. */
export function nearlyHolds(name: string, typed: string): boolean {
  const words = wordsOf(name);
  const isNear = (part: string): boolean =>
    words.some((word) => isSlipFor(part, word) || isSlipFor(part, word.slice(0, part.length)));
  return wordsOf(typed).every(isNear);
}

function isSlipFor(typed: string, meant: string): boolean {
  if (typed.length < 3) return typed === meant;
  const slips = distance(typed, meant);
  const isSwap = slips === 2 && [...typed].sort().join() === [...meant].sort().join();
  return isSwap || slips <= (typed.length >= 7 ? 2 : 1);
}

/** Two spellings that may well be one name: "Zoë Quist", "Quist, Zoe" and "Zoe Qvist". */
export function looksLike(one: string, other: string): boolean {
  const [words, otherWords] = [wordsOf(one), wordsOf(other)];
  if (words.length === 0) return one === other;
  if (words.toSorted().join('') === otherWords.toSorted().join('')) return true;
  // Numbers are given to tell people apart.
  if (/\d/.test(one) && /\d/.test(other)) return false;
  const [letters, otherLetters] = [words, otherWords].map((each) =>
    each.join('').replace(/\d/g, ''),
  );
  const shorter = Math.min(letters!.length, otherLetters!.length);
  return distance(letters!, otherLetters!) <= (shorter >= 9 ? 2 : Number(shorter >= 5));
}

/** "Tom" or "Tom L", and "Tom Lee", either way round. */
export function isShortFor(one: string, other: string): boolean {
  const [words, otherWords] = [wordsOf(one), wordsOf(other)];
  const begins = (short: string[], full: string[]): boolean =>
    short[0] === full[0] && short.every((word, index) => full[index]?.startsWith(word));
  return begins(words, otherWords) || begins(otherWords, words);
}
