/** A letter with its marks, or a figure. Thai and Lao write some vowels before their consonant. */
const INITIAL = /(?![เ-ไເ-ໄ])[\p{L}\p{N}]\p{M}*/u;
/** Chinese, Japanese and Korean letters are square, so fewer of them fit. */
const WIDE = /[\u2e80-\ud7af]/;

/** Up to three, in any script. Words such as "of" and a leading "The" are passed over. */
export function initialsOf(name: string): string[] {
  const all = name
    .replace(/^the\s+/i, '')
    .split(/[\s-]+/)
    .flatMap((word) => INITIAL.exec(word) ?? []);
  const capitals = all.filter((initial) => initial === initial.toUpperCase());
  const initials = capitals.length > 0 ? capitals : all.map((initial) => initial.toUpperCase());
  return initials.slice(0, WIDE.test(initials.join('')) ? 2 : 3);
}
