/** About what a column of the pad shows on a phone. */
const ROOM = 12;
const KEPT = 4;

/** Cuts the middle out of names that start alike, so that what tells them apart is in sight. */
export function shortNames(names: string[]): string[] {
  const spelt = names.map((name) => [...name]);
  return spelt.map((letters) => {
    const others = spelt.filter((other) => other !== letters);
    const shared = Math.max(0, ...others.map((other) => sharedStart(letters, other)));
    if (shared < ROOM - KEPT || letters.length <= ROOM) return letters.join('');
    const wordStart = letters.lastIndexOf(' ', shared) + 1;
    const from = wordStart > KEPT && shared - wordStart < ROOM ? wordStart : shared - 2;
    return `${letters.slice(0, KEPT).join('').trim()}… ${letters.slice(from).join('')}`;
  });
}

function sharedStart(one: string[], other: string[]): number {
  const differing = one.findIndex((letter, at) => letter !== other[at]);
  return differing < 0 ? one.length : differing;
}
