import { groupBy, isEqual } from 'es-toolkit';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { RemovedEntry, type KeptSeat } from './removed-entry.entity';

// A removed entry's seats stay part of the draw, unseen, and go only when their table does. So a
// table is still there when everybody at it has been removed.

/** In these games, removed entries then keep just the seats that `seats` gives them. */
export function replaceKeptSeats(
  db: Db,
  tournamentId: string,
  games: number[],
  seats: (KeptSeat & { playerId: string })[],
): Promise<void> {
  const byPlayer = groupBy(seats, ({ playerId }) => playerId);
  return changeKeptSeats(db, tournamentId, (removed) => [
    ...removed.seats.filter(({ game }) => !games.includes(game)),
    ...(byPlayer[removed.playerId] ?? []).map(({ playerId, ...seat }) => seat),
  ]);
}

/** For tables that were broken up, where one who came back would sit alone. */
export function dropKeptSeats(
  db: Db,
  tournamentId: string,
  game: number,
  tables: number[],
): Promise<void> {
  return changeKeptSeats(db, tournamentId, ({ seats }) =>
    seats.filter((seat) => seat.game !== game || !tables.includes(seat.table)),
  );
}

async function changeKeptSeats(
  db: Db,
  tournamentId: string,
  seatsOf: (removed: RemovedEntry) => KeptSeat[],
): Promise<void> {
  const changed = (await db.findBy(RemovedEntry, { tournamentId })).flatMap((removed) => {
    const seats = seatsOf(removed);
    return isEqual(seats, removed.seats) ? [] : { ...removed, seats };
  });
  await updateMany(db, RemovedEntry, ['seats'], changed);
}
