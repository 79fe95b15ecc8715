/** One game's tables, each a list of its players. */
export type GameSeating<Player = string> = readonly (readonly Player[])[];

/** Over all pairs of players and all games, the meetings after their first. */
export function countRepeats(games: readonly GameSeating[]): number {
  const met = new Set<string>();
  let meetings = 0;
  for (const table of games.flat()) {
    for (const one of table) {
      for (const other of table.filter((player) => one < player)) {
        met.add(`${one} ${other}`);
        meetings++;
      }
    }
  }
  return meetings - met.size;
}
