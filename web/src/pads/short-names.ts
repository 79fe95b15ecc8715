/** About what a column of the pad shows on a phone, on two lines. */
const ROOM = 14;
/** Two names that agree for this long look alike at a glance. */
const ALIKE = 8;
const KEPT = 4;

/** Cuts the middle out of a long name, so that its end, or what tells it from the others, is in sight. */
export function shortNames(names: string[]): string[] {
  const spelt = names.map((name) => [...name]);
  return spelt.map((letters) => {
    const others = spelt.filter((other) => other !== letters);
    const shared = Math.max(0, ...others.map((other) => sharedStart(letters, other)));
    const from = shared < ALIKE ? letters.lastIndexOf(' ') + 1 : startOfDifference(letters, shared);
    if (letters.length <= ROOM || from <= KEPT) return letters.join('');
    return `${letters.slice(0, KEPT).join('').trim()}… ${letters.slice(from).join('')}`;
  });
}

/** The start of the word in which it differs, unless that is far back. */
function startOfDifference(letters: string[], shared: number): number {
  const wordStart = letters.lastIndexOf(' ', shared) + 1;
  return wordStart > KEPT && shared - wordStart < ROOM ? wordStart : shared - 2;
}

function sharedStart(one: string[], other: string[]): number {
  const differing = one.findIndex((letter, at) => letter !== other[at]);
  return differing < 0 ? one.length : differing;
}
