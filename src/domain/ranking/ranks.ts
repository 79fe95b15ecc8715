export type Ranked<Row> = Row & { rank: number };

/** Sorts rows best first, and gathers those that are level. Level rows keep their given order. */
export function levelGroups<Row>(
  rows: readonly Row[],
  bestFirst: (a: Row, b: Row) => number,
): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows.toSorted(bestFirst)) {
    const group = groups.at(-1);
    if (group && bestFirst(group[0]!, row) === 0) group.push(row);
    else groups.push([row]);
  }
  return groups;
}

/** A group shares a rank, and the ranks that it covers are skipped: 1, 1, 3. */
export function withRanks<Row>(groups: readonly Row[][]): Ranked<Row>[] {
  const ranked: Ranked<Row>[] = [];
  for (const group of groups) {
    const rank = ranked.length + 1;
    ranked.push(...group.map((row) => ({ rank, ...row })));
  }
  return ranked;
}

/** The most rows that a short list of leaders has room for. */
export const MOST_LEADERS = 10;

/**
 * Those of these rows, best first, who are ranked `lastRank` or better. A tie is never split: one
 * that the list has no room for is left out whole, unless it is for the first place.
 */
export function leadersOf<Row extends { rank: number }>(
  rows: readonly Row[],
  lastRank: number,
): Row[] {
  const firstWithoutRoom = rows[MOST_LEADERS]?.rank ?? Infinity;
  return rows.filter(({ rank }) => rank === 1 || (rank <= lastRank && rank < firstWithoutRoom));
}
