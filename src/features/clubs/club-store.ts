import { deleteSome } from '../../platform/database/bulk.queries';
import type { Db } from '../../platform/database/database';
import { found } from '../../platform/http/problem';
import type { ClubAccess } from '../identity/access/club-access';
import { Club } from './club.entity';
import { LogEntry } from './log/log-entry.entity';

/** Whatever bears `name` in the club is to be called `newName`. */
export interface NameChange {
  clubId: string;
  name: string;
  newName: string;
}

export async function loadClub(db: Db, access: ClubAccess): Promise<Club> {
  return found(await db.findOneBy(Club, { id: access.club.id }), 'club');
}

export async function loadVersion(db: Db, clubId: string): Promise<number> {
  return found(await db.findOneBy(Club, { id: clubId }), 'club').version;
}

export async function renameClub(db: Db, { clubId, name, newName }: NameChange): Promise<void> {
  await db.update(Club, { id: clubId, name }, { name: newName });
}

/** Says how many entries went: `limit` at most. */
export function deleteSomeOfLog(db: Db, clubId: string, limit: number): Promise<number> {
  return deleteSome(db, LogEntry, { clubId }, limit);
}

/** Its tournaments must be gone. All else that is the club's goes with it. */
export async function deleteClub(db: Db, id: string): Promise<void> {
  await db.delete(Club, { id });
}
