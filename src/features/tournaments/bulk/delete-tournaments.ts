import { Any } from 'typeorm';
import { deleteSome } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { Entry } from '../entries/entry.entity';
import { DrawnSeat } from '../seating/drawn-seat.entity';
import { SignUp } from '../sign-ups/sign-up.entity';
import { Tournament } from '../tournament.entity';

/** Their cards must be gone. All else that is theirs goes with them. */
export async function deleteTournaments(db: Db, ids: string[]): Promise<void> {
  await db.delete(Tournament, { id: Any(ids) });
}

/** Says how many rows went: `limit` at most. Rows go before those that they refer to. */
export async function deleteSomeOfTournaments(
  db: Db,
  ids: string[],
  limit: number,
): Promise<number> {
  const where = { tournamentId: Any(ids) };
  return (
    (await deleteSome(db, DrawnSeat, where, limit)) ||
    (await deleteSome(db, Entry, where, limit)) ||
    (await deleteSome(db, SignUp, where, limit)) ||
    deleteSome(db, Tournament, { id: Any(ids) }, limit)
  );
}
