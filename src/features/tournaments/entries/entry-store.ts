import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { DrawnSeat } from '../seating/drawn-seat.entity';
import { Entry, type EntryKey } from './entry.entity';

export async function saveEntry(
  db: Db,
  { tournamentId, playerId, ...terms }: EntryKey & Partial<Entry>,
): Promise<void> {
  await db.update(Entry, { tournamentId, playerId }, terms);
}

export async function deleteSeats(
  db: Db,
  { tournamentId, playerId }: EntryKey,
  games: number[],
): Promise<void> {
  await db.delete(DrawnSeat, { tournamentId, playerId, game: Any(games) });
}

/** With their seats. The player must have no card. */
export async function deleteEntriesOf(db: Db, playerId: string): Promise<void> {
  await db.delete(Entry, { playerId });
}

/** With their seats, and for good. None of the players may have a card there. */
export async function deleteEntries(
  db: Db,
  tournamentId: string,
  playerIds: string[],
): Promise<void> {
  await db.delete(Entry, { tournamentId, playerId: Any(playerIds) });
}
