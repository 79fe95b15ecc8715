import { Injectable } from '@nestjs/common';
import { Semaphore } from 'es-toolkit';
import { Database, type Db } from '../../../platform/database/database';
import { queryPrepared } from '../../../platform/database/prepared';
import { nameOf } from '../../identity/access/caller';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Change, Outcome } from './change';
import { lockAndReadmit, lockClub } from './club-lock';

/** Each change sends its club's id here when it commits. The log says what it was. */
export const CHANGES_CHANNEL = 'changes';

/** One write has the lock, and the next is ready. More would only take other clubs' connections. */
const CONNECTIONS_A_CLUB = 2;

export type ClubWork<Answer> = (db: Db) => Promise<Outcome<Answer>>;

/**
 * Every write to a club goes through here, one at a time, which rules out races between pads,
 * draws and closing. Its change raises the club's version and is logged in the same transaction.
 */
@Injectable()
export class ClubWrites {
  private readonly queues = new Map<string, Semaphore>();

  constructor(private readonly database: Database) {}

  /** The request is judged again under the lock, and `access` is brought up to date for `work`. */
  run<Answer>(access: ClubAccess, work: ClubWork<Answer>): Promise<Answer> {
    return this.inTurn(access.club.id, async (db) => {
      Object.assign(access, await lockAndReadmit(db, access));
      return logged(db, access.club.id, nameOf(access.caller), work);
    });
  }

  /** For a write that no role stands behind. Its `work` checks its own right to be done. */
  runAs<Answer>(clubId: string, by: string, work: ClubWork<Answer>): Promise<Answer> {
    return this.inTurn(clubId, async (db) => {
      await lockClub(db, clubId);
      return logged(db, clubId, by, work);
    });
  }

  private async inTurn<Answer>(clubId: string, work: (db: Db) => Promise<Answer>): Promise<Answer> {
    const queue = this.queues.get(clubId) ?? new Semaphore(CONNECTIONS_A_CLUB);
    this.queues.set(clubId, queue);
    await queue.acquire();
    try {
      return await this.database.transaction(work);
    } finally {
      queue.release();
      if (queue.available === CONNECTIONS_A_CLUB) this.queues.delete(clubId);
    }
  }
}

async function logged<Answer>(
  db: Db,
  clubId: string,
  by: string,
  work: ClubWork<Answer>,
): Promise<Answer> {
  const { answer, change } = await work(db);
  if (change) await record(db, clubId, by, change);
  return answer;
}

export async function record(db: Db, clubId: string, by: string, change: Change): Promise<void> {
  await queryPrepared(
    db,
    `WITH raised AS (
       UPDATE clubs SET version = version + 1, results_version = results_version + $10::boolean::int
       WHERE id = $1 RETURNING version
     )
     INSERT INTO log_entries (club_id, version, by_name, action, summary, tournament_id, game,
                              table_number, player_ids, details, changes_results)
     SELECT $1, version, $2, $3, $4, $5, $6, $7, $8, $9, $10 FROM raised
     RETURNING pg_notify('${CHANGES_CHANNEL}', club_id::text)`,
    [
      clubId,
      by,
      change.action,
      change.summary,
      change.tournamentId,
      change.game,
      change.table,
      change.playerIds ?? [],
      change.details && JSON.stringify(change.details),
      !change.leavesResults,
    ],
  );
}
