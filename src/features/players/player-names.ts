import type { Db } from '../../platform/database/database';

/** Gives a player's present name. Old records can mention one who has since been deleted. */
export type NameOf = (playerId: string) => string;

export async function loadNames(db: Db, playerIds: readonly string[]): Promise<NameOf> {
  const players = await db.query<{ id: string; name: string }[]>(
    'SELECT id, name FROM players WHERE id = ANY($1)',
    [playerIds],
  );
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return (playerId) => names.get(playerId) ?? 'A deleted player';
}
