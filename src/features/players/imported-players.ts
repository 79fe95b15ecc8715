import { omit } from 'es-toolkit';
import { Any } from 'typeorm';
import { deleteSome, insertMany, updateMany } from '../../platform/database/bulk.queries';
import type { Db } from '../../platform/database/database';
import { Player } from './player.entity';
import { takePlayersOutOfClub } from './players.queries';

export type FilledField = 'memberNo' | 'email' | 'guest' | 'left';

/** They belong to no club yet, so nobody sees them. */
export function stagePlayers(db: Db, importId: string, players: Player[]): Promise<void> {
  return insertMany(
    db,
    Player,
    players.map((player) => ({ ...omit(player, ['clubId']), importId })),
  );
}

export async function publishPlayers(db: Db, importId: string, clubId: string): Promise<void> {
  await db.update(Player, { importId }, { clubId });
}

/** Saves what an import, or its undoing, can change in a player who was there before it. */
export function savePlayerDetails(db: Db, players: Player[]): Promise<void> {
  const fields = ['memberNo', 'email', 'guest', 'left', 'otherNames', 'fingerprints'] as const;
  return updateMany(db, Player, [...fields], players);
}

export function savePlayerCategories(db: Db, players: Player[]): Promise<void> {
  return updateMany(db, Player, ['categoryIds', 'removedCategoryIds'], players);
}

/** Those who are kept are the import's no longer. The others are hidden, for discarding. */
export async function withdrawPlayers(db: Db, importId: string, keptIds: string[]): Promise<void> {
  await db.update(Player, { id: Any(keptIds) }, { importId: null });
  await takePlayersOutOfClub(db, { importId });
}

/** Says how many went: `limit` at most. */
export function discardImportedPlayers(db: Db, importId: string, limit: number): Promise<number> {
  return deleteSome(db, Player, { importId }, limit);
}
