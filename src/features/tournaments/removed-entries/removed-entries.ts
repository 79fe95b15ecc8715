import { pick, xor } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Player } from '../../players/player.entity';
import { Entry } from '../entries/entry.entity';
import { selectSeatsToKeep } from './kept-seats.queries';
import { RemovedEntry } from './removed-entry.entity';

/** Removes an entry with its seats, and keeps both for when the player is entered again. */
export async function removeEntry(db: Db, entry: Entry): Promise<void> {
  const key = pick(entry, ['tournamentId', 'playerId']);
  const seats = await selectSeatsToKeep(db, key);
  const player = await db.findOneByOrFail(Player, { id: key.playerId });
  const guest = entry.guest === player.guest ? null : entry.guest;
  const isAsOnRoster = xor(entry.categoryIds, player.categoryIds).length === 0;
  const categoryIds = isAsOnRoster ? null : entry.categoryIds;
  await db.save(RemovedEntry, { ...entry, guest, categoryIds, seats });
  await db.delete(Entry, key);
}

/** By player. They are no longer kept afterwards. */
export async function takeRemovedEntries(
  db: Db,
  tournamentId: string,
  playerIds: string[],
): Promise<Map<string, RemovedEntry>> {
  const where = { tournamentId, playerId: Any(playerIds) };
  const removed = await db.findBy(RemovedEntry, where);
  if (removed.length > 0) await db.delete(RemovedEntry, where);
  return new Map(removed.map((entry) => [entry.playerId, entry]));
}
