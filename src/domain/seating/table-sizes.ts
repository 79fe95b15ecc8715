export const FULL_TABLE = 4;
const MOST_AT_A_LONE_TABLE = 5;

/** Fours first, then as few threes as it takes. Five players or fewer share one table. */
export function tableSizes(players: number): number[] {
  if (players === 0) return [];
  if (players <= MOST_AT_A_LONE_TABLE) return [players];
  const tables = Math.ceil(players / FULL_TABLE);
  const threes = tables * FULL_TABLE - players;
  return Array.from({ length: tables }, (_, table) => (table < tables - threes ? 4 : 3));
}

export function fillTables<Player>(players: readonly Player[]): Player[][] {
  const waiting = [...players];
  return tableSizes(players.length).map((size) => waiting.splice(0, size));
}
