import { Any } from 'typeorm';
import { deleteSome } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { PadRevision } from '../pads/pad-revision.entity';
import { Pad } from '../pads/pad.entity';
import { StoredCard } from './stored-card.entity';

/** No card goes with its tournament unasked, so this comes before a tournament is deleted. */
export async function deleteCardsOf(db: Db, tournamentIds: string[]): Promise<void> {
  await db.delete(StoredCard, { tournamentId: Any(tournamentIds) });
}

/** Says how many rows went: `limit` at most. Rows go before those that they refer to. */
export async function deleteSomePlay(
  db: Db,
  tournamentIds: string[],
  limit: number,
): Promise<number> {
  const where = { tournamentId: Any(tournamentIds) };
  return (
    (await deleteSome(db, StoredCard, where, limit)) ||
    (await deleteSome(db, PadRevision, where, limit)) ||
    deleteSome(db, Pad, where, limit)
  );
}
