import { setImmediate as letOthersIn } from 'node:timers/promises';
import { distance } from 'fastest-levenshtein';
import type { Player } from '../../../players/player.entity';
import type { SimilarNameDto } from '../imports.dto';

// Far above any club's roster. They bound a comparison of every name with every other.
const MOST_NEW = 2000;
const MOST_KNOWN = 5000;

interface Spelling {
  name: string;
  words: string[];
  letters: string;
  sorted: string;
}

function spell({ name, searchKey }: Player): Spelling {
  const words = searchKey.split(/[^\p{L}\p{M}\d]+/u).filter(Boolean);
  return { name, words, letters: words.join(''), sorted: words.toSorted().join('') };
}

function areClose(one: Spelling, other: Spelling): boolean {
  if (one.sorted === other.sorted) return true;
  const shorter = Math.min(one.letters.length, other.letters.length);
  const slips = shorter >= 9 ? 2 : Number(shorter >= 4);
  const areAsLong = Math.abs(one.letters.length - other.letters.length) <= slips;
  if (areAsLong && distance(one.letters, other.letters) <= slips) return true;
  return shortens(one.words, other.words) || shortens(other.words, one.words);
}

/** "Rob Lee", "R. Lee" or "Robert", for "Robert Lee". */
function shortens(short: string[], full: string[]): boolean {
  const sharesAWord = short.some((word, index) => word === full[index]);
  return sharesAWord && short.every((word, index) => full[index]?.startsWith(word));
}

/** Each new name that is close to a known one, or to a new one before it. */
export async function similarNames(added: Player[], known: Player[]): Promise<SimilarNameDto[]> {
  const earlier = known.slice(0, MOST_KNOWN).map(spell);
  const similar: SimilarNameDto[] = [];
  for (const spelling of added.slice(0, MOST_NEW).map(spell)) {
    const close = earlier.find((other) => areClose(spelling, other));
    if (close) similar.push({ name: spelling.name, closeTo: close.name });
    earlier.push(spelling);
    await letOthersIn();
  }
  return similar;
}
