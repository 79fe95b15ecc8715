import { sumBy } from 'es-toolkit';
import { areKeptApart, areOfOneSide, type Entrant } from './request';
import { tableSizes } from './table-sizes';

// Each is more than any one swap can gain in all the kinds below it.
const APART = 2_000_000;
const TEAM_MATES = 200_000;
const CLUB_MATES = 20_000;
export const REPEAT = 100;

/** What it costs each time two players share a table, apart from repeats. Indexed a * size + b. */
export function clashCosts(entrants: readonly Entrant[]): Int32Array {
  const size = entrants.length;
  const costs = new Int32Array(size * size);
  for (const [a, one] of entrants.entries()) {
    for (const [b, other] of entrants.entries()) {
      if (a !== b) costs[a * size + b] = clashOf(one, other, areKeptApart(entrants, a, b));
    }
  }
  return costs;
}

function clashOf(one: Entrant, other: Entrant, mustPart: boolean): number {
  const keepOtherTables = one.table !== null && other.table !== null && one.table !== other.table;
  return (
    (mustPart || keepOtherTables ? APART : 0) +
    (areOfOneSide(one, other, 'team') ? TEAM_MATES : 0) +
    (areOfOneSide(one, other, 'club') ? CLUB_MATES : 0)
  );
}

/** The cost of a pair's next meeting. It rises a little, so that repeats are spread over pairs. */
export function meetingCost(meetingsSoFar: number): number {
  return meetingsSoFar === 0 ? 0 : REPEAT + 2 * (meetingsSoFar - 1);
}

/** No seating of these games can clash less: each side is at best spread evenly over the tables. */
export function leastClashes(
  entrants: readonly Entrant[],
  attendance: readonly number[][],
): number {
  return sumBy(attendance, (playing) => {
    const tables = tableSizes(playing.length).length;
    const leastPairs = (side: 'team' | 'club'): number => {
      const seen = new Map<string, number>();
      return sumBy(playing, (player) => {
        const name = entrants[player]![side];
        if (name === null) return 0;
        const before = seen.get(name) ?? 0;
        seen.set(name, before + 1);
        return Math.floor(before / tables);
      });
    };
    return TEAM_MATES * leastPairs('team') + CLUB_MATES * leastPairs('club');
  });
}
