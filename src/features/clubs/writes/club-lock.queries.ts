import { mapValues } from 'es-toolkit';
import { preparedSql } from '../../../platform/database/sql';
import {
  clubWhere,
  joinCaller,
  OWNS,
  type CallerAndClub,
} from '../../identity/access/access.queries';

const LOCK = 'SELECT results_version FROM clubs WHERE id = $clubId FOR UPDATE';

export interface LockedAccess extends CallerAndClub {
  /**
   * False where a write that can end access was committed while the statement waited for the lock.
   * A turn is none, or in a busy room every turn would hold the lock for a second statement.
   */
  isCurrent: boolean;
}

export const lockClubRow = preparedSql<{ clubId: string }, object>(LOCK);

/**
 * `club` is null where it no longer holds what `key` names. Under another slug it is still the same
 * club. Only the locked row is read as it is after a wait: the subqueries see the moment before.
 */
export const lockAndReadAccess = mapValues(OWNS, (owns, scope) =>
  preparedSql<{ clubId: string; key?: string; credentialId?: string }, LockedAccess>(`
    SELECT locked.results_version = (SELECT results_version FROM clubs WHERE id = $clubId) AS "isCurrent",
           ${clubWhere(`id = $clubId AND ${scope === 'slug' ? 'true' : owns('$key')}`)} AS club,
           to_json(caller) AS caller
    FROM (${LOCK}) AS locked ${joinCaller('c.id = $credentialId')}`),
);
