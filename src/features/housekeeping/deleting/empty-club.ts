import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { deleteSomePayments } from '../../cash/payments/payment-store';
import { deleteSomeOfLog } from '../../clubs/club-store';
import type { ClubWrites } from '../../clubs/writes/club-writes';
import { Import } from '../../files/import/import.entity';
import type { ClubAccess } from '../../identity/access/club-access';
import { deleteSomePlayers } from '../../players/player-store';
import { deleteSomePlay } from '../../scoring/cards/delete-play';
import { deleteSomeOfTournaments } from '../../tournaments/bulk/delete-tournaments';
import { Tournament } from '../../tournaments/tournament.entity';

const ROWS_A_STEP = 2000;
const TOURNAMENTS_A_STEP = 100;

/**
 * Deletes the bulk of a club that is about to be deleted, in short transactions, since one long
 * one would keep every other club from the embedded database. Cut short, it can be run again.
 */
export async function emptyClub(writes: ClubWrites, access: ClubAccess): Promise<void> {
  for (let isEmpty = false; !isEmpty; await letOthersIn()) {
    isEmpty = await writes.run(access, async (db) => {
      const hasDeleted = await deletePart(db, access.club.id);
      return { answer: !hasDeleted, change: hasDeleted ? { action: 'club.emptied' } : null };
    });
  }
}

/** With those of an import that is on its way in, or out. */
export async function findAllTournamentIds(
  db: Db,
  clubId: string,
  take?: number,
): Promise<string[]> {
  const imports = await db.find(Import, { select: { id: true }, where: { clubId } });
  const where = [{ clubId }, { importId: Any(imports.map(({ id }) => id)) }];
  const tournaments = await db.find(Tournament, {
    select: { id: true },
    where,
    order: { id: 'ASC' },
    take,
  });
  return tournaments.map(({ id }) => id);
}

/** Rows go before those that they refer to, so that nothing large is left to cascade. */
async function deletePart(db: Db, clubId: string): Promise<boolean> {
  const ids = await findAllTournamentIds(db, clubId, TOURNAMENTS_A_STEP);
  if (ids.length > 0) {
    if (await deleteSomePayments(db, ids, ROWS_A_STEP)) return true;
    if (!(await deleteSomePlay(db, ids, ROWS_A_STEP)))
      await deleteSomeOfTournaments(db, ids, ROWS_A_STEP);
    return true;
  }
  if (await deleteSomePlayers(db, clubId, ROWS_A_STEP)) return true;
  // Each step is logged, so the log is never quite empty.
  return (await deleteSomeOfLog(db, clubId, ROWS_A_STEP)) === ROWS_A_STEP;
}
