import { pick } from 'es-toolkit';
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
  await db.save(RemovedEntry, { ...entry, guest, seats });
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

/** For a merge. Where the staying record has an entry of its own, removed or not, that one stands. */
export async function reassignRemovedEntries(db: Db, fromId: string, toId: string): Promise<void> {
  await db.query(
    `UPDATE removed_entries SET player_id = $2 WHERE player_id = $1 AND tournament_id NOT IN (
       SELECT tournament_id FROM entries WHERE player_id = $2
       UNION SELECT tournament_id FROM removed_entries WHERE player_id = $2
     )`,
    [fromId, toId],
  );
  await db.delete(RemovedEntry, { playerId: fromId });
  await db.query(
    `UPDATE removed_entries
     SET apart_from = array_remove(array_replace(apart_from, $1, $2), player_id)
     WHERE $1 = ANY(apart_from)`,
    [fromId, toId],
  );
}
