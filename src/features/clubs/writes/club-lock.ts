import type { Db } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { admit, type Attempt, type ClubAccess } from '../../identity/access/club-access';
import { scopeOf } from '../../identity/access/scope';
import { lockAndReadAccess, lockClubRow, type LockedAccess } from './club-lock.queries';

export async function lockClub(db: Db, clubId: string): Promise<void> {
  const [club] = await lockClubRow(db, { clubId });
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

async function lockAndRead(
  db: Db,
  access: ClubAccess,
  { parameters }: Attempt,
): Promise<LockedAccess> {
  const scope = scopeOf(parameters);
  const [locked] = await lockAndReadAccess[scope](db, {
    clubId: access.club.id,
    key: parameters[scope],
    credentialId: access.caller?.credentialId,
  });
  return found(locked, 'club');
}
