import { Injectable } from '@nestjs/common';
import { Semaphore } from 'es-toolkit';
import { Database, type Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import type { LoggedParameters } from '../log/log-entry.entity';
import { appendLogEntry } from '../log/log.queries';
import { authorOf, type Person } from '../log/person';
import type { Change, Outcome } from './change';
import { lockAndReadmit, lockClub } from './club-lock';

/** One write has the lock, and the next is ready. More would only take other clubs' connections. */
const CONNECTIONS_A_CLUB = 2;

type ClubWork<Answer> = (db: Db) => Promise<Outcome<Answer>>;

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
      const { answer, change } = await work(db);
      if (change) await record(db, access.club.id, authorOf(access.caller), change);
      return answer;
    });
  }

  /** For a write that no role stands behind. Its `work` checks its own right, and records its change. */
  runUnchecked<Answer>(clubId: string, work: (db: Db) => Promise<Answer>): Promise<Answer> {
    return this.inTurn(clubId, async (db) => {
      await lockClub(db, clubId);
      return work(db);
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

/** All that follows from a change follows here. `db` holds the club's lock. */
export async function record(db: Db, clubId: string, by: Person, change: Change): Promise<void> {
  const { action, tournamentId, game, table, playerIds, details, leavesResults, ...parameters } =
    change;
  await appendLogEntry(db, {
    clubId,
    byAccountId: by.accountId,
    byName: by.name,
    action,
    parameters: parameters as LoggedParameters,
    tournamentId: tournamentId ?? null,
    game: game ?? null,
    tableNumber: table ?? null,
    playerIds: playerIds ?? [],
    details: details ?? null,
    changesResults: !leavesResults,
  });
}
