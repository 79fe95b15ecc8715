import type { Db } from '../../../platform/database/database';
import { queryPrepared } from '../../../platform/database/prepared';
import { found, Problem } from '../../../platform/http/problem';
import { callersSql, type Caller } from '../../identity/access/caller';
import { admit, type Attempt, type ClubAccess } from '../../identity/access/club-access';
import { SCOPED_CLUB_COLUMNS, scopeOf, SCOPES, type ScopedClub } from '../../identity/access/scope';

const LOCK = 'SELECT results_version FROM clubs WHERE id = $1 FOR UPDATE';

interface Standing {
  /**
   * False where a write that can end access was committed while the statement waited for the lock.
   * A turn is none, or in a busy room every turn would hold the lock for a second statement.
   */
  isCurrent: boolean;
  /** Null where it no longer holds what the path names. */
  club: ScopedClub | null;
  caller: Caller | null;
}

export async function lockClub(db: Db, clubId: string): Promise<void> {
  const [club] = await queryPrepared(db, LOCK, [clubId]);
  found(club, 'club');
}

/**
 * Takes the club's lock, and judges the request as the guard did: while it waited, its credential or
 * its role may have ended, or what its path names may have left the club.
 */
export async function lockAndReadmit(db: Db, access: ClubAccess): Promise<ClubAccess> {
  const { attempt } = access;
  if (!attempt) {
    await lockClub(db, access.club.id);
    return access;
  }
  const first = await lockAndRead(db, access, attempt);
  const { club, caller } = first.isCurrent ? first : await lockAndRead(db, access, attempt);
  if (access.caller && !caller) throw Problem.unauthenticated();
  return admit(caller, club, attempt);
}

/** Only the locked row is read as it is after a wait. The subqueries see the moment before. */
async function lockAndRead(db: Db, access: ClubAccess, attempt: Attempt): Promise<Standing> {
  const scope = scopeOf(attempt.parameters);
  // A club is still the same one under another slug.
  const [owners, key] =
    scope === 'slug'
      ? ['SELECT id AS key, id AS club_id FROM clubs', access.club.id]
      : [SCOPES[scope].owners, attempt.parameters[scope]];
  const [standing] = await queryPrepared<Standing>(
    db,
    `SELECT locked.results_version = (SELECT results_version FROM clubs WHERE id = $1) AS "isCurrent",
       (SELECT to_json(club) FROM (
          SELECT ${SCOPED_CLUB_COLUMNS} FROM (${owners}) AS owned JOIN clubs ON id = club_id
          WHERE key = $2 AND id = $1) AS club) AS club,
       (SELECT to_jsonb(caller) - 'key' FROM (${callersSql('c.id = $3')}) AS caller) AS caller
     FROM (${LOCK}) AS locked`,
    [access.club.id, key, access.caller?.credentialId],
  );
  return found(standing, 'club');
}
