import { Any } from 'typeorm';
import type { Db } from '../../platform/database/database';
import { visibleIn } from './player-store';
import { Player } from './player.entity';

/** Gives a player's present name. Old records can mention one who has since been deleted. */
export type NameOf = (playerId: string) => string;

export async function loadNames(db: Db, playerIds: readonly string[]): Promise<NameOf> {
  const players = await db.find(Player, {
    select: { id: true, name: true },
    where: { id: Any(playerIds) },
  });
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return (playerId) => names.get(playerId) ?? 'A deleted player';
}

export async function loadPlayerNames(db: Db, clubId: string): Promise<string[]> {
  const players = await db.find(Player, {
    select: { id: true, name: true },
    where: visibleIn(clubId),
  });
  return players.map(({ name }) => name);
}
