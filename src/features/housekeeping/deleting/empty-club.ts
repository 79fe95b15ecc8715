import { setImmediate as letOthersIn } from 'node:timers/promises';
import type { Db } from '../../../platform/database/database';
import type { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';

const ROWS_A_STEP = 2000;

const TOURNAMENTS = `SELECT id FROM tournaments
  WHERE club_id = $1 OR import_id IN (SELECT id FROM imports WHERE club_id = $1)`;
const OF_A_TOURNAMENT = ['cards', 'pad_revisions', 'pads', 'seats', 'entries'];
const NIGHTS_A_STEP = 100;

/**
 * Deletes the bulk of a club that is about to be deleted, in short transactions, since one long
 * one would keep every other club from the embedded database. Cut short, it can be run again.
 */
export async function emptyClub(writes: ClubWrites, access: ClubAccess): Promise<void> {
  const change = { action: 'club.emptied' } as const;
  for (let isEmpty = false; !isEmpty; await letOthersIn()) {
    isEmpty = await writes.run(access, async (db) => {
      const hasDeleted = await deleteSome(db, access.club.id);
      return { answer: !hasDeleted, change: hasDeleted ? change : null };
    });
  }
}

/** Rows go before those that they refer to, so that nothing large is left to cascade. */
async function deleteSome(db: Db, clubId: string): Promise<boolean> {
  const deleteFrom = async (table: string, where: string, value: unknown): Promise<number> => {
    const some = `SELECT ctid FROM ${table} WHERE ${where} LIMIT ${ROWS_A_STEP}`;
    const statement = `DELETE FROM ${table} WHERE ctid = ANY(ARRAY(${some}))`;
    return (await db.query<[unknown, number]>(statement, [value]))[1];
  };
  const nights = await db.query<{ id: string }[]>(
    `${TOURNAMENTS} ORDER BY id LIMIT ${NIGHTS_A_STEP}`,
    [clubId],
  );
  const ids = nights.map(({ id }) => id);
  if (ids.length > 0) {
    for (const table of OF_A_TOURNAMENT) {
      if (await deleteFrom(table, 'tournament_id = ANY($1)', ids)) return true;
    }
    await deleteFrom('tournaments', 'id = ANY($1)', ids);
    return true;
  }
  if (await deleteFrom('players', 'club_id = $1', clubId)) return true;
  // Each step is logged, so the log is never quite empty.
  return (await deleteFrom('log_entries', 'club_id = $1', clubId)) === ROWS_A_STEP;
}
