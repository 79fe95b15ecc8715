import { deburr, escapeRegExp, uniq } from 'es-toolkit';

export interface Erasure {
  words: string[];
  /** Other names, which stay whole even where one of the words is part of them. */
  spared: string[];
  standIn: string;
}

export type Eraser = (text: string) => string;

// Thai and Chinese have no spaces between words, so only Latin neighbours rule a match out.
const LETTER = /[\p{Script=Latin}\d]/u;
/** Between the parts of a name, as a file's name may have it too. */
const GAP = '[\\s_.-]+';

/** Replaces each of the words, in any case, and with or without its accents. */
export function nameEraser({ words, spared, standIn }: Erasure): Eraser {
  const spellings = uniq(words.flatMap((word) => [word, deburr(word)]));
  const anyWord = spellings
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.split(' ').map(escapeRegExp).join(GAP))
    .join('|');
  const mention = new RegExp(`(?<!${LETTER.source})(?:${anyWord})(?!${LETTER.source})`, 'giu');
  const isInSparedName = sparedFinder(mention, spared);

  return (text) =>
    text.replace(mention, (found, at: number) => {
      // Within a sentence, "may" and "will" in small letters are words, not names.
      const isPlainWord = found !== text && /^[a-z]+$/.test(found) && !spellings.includes(found);
      return isPlainWord || isInSparedName(text, at) ? found : standIn;
    });
}

/**
 * Says whether the mention at an index is part of a longer, spared name. It looks up the text around
 * the mention, since one pattern of all the names would slow down with each name in the club.
 */
function sparedFinder(mention: RegExp, spared: string[]): (text: string, at: number) => boolean {
  const names = new Set<string>();
  const spans = new Map<string, { before: number; length: number }>();
  for (const name of spared) {
    for (const { 0: found, index } of name.matchAll(mention)) {
      if (found === name) continue;
      names.add(name.toLowerCase());
      spans.set(`${index} ${name.length}`, { before: index, length: name.length });
    }
  }
  const candidates = [...spans.values()];
  return (text, at) =>
    candidates.some(({ before, length }) => {
      const [start, end] = [at - before, at - before + length];
      if (start < 0 || end > text.length) return false;
      const isWhole = !LETTER.test(text.charAt(start - 1) + text.charAt(end));
      return isWhole && names.has(text.slice(start, end).toLowerCase());
    });
}
