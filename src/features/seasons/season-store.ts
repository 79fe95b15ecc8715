import type { Db } from '../../platform/database/database';
import { found } from '../../platform/http/problem';
import type { NameChange } from '../clubs/club-store';
import { Season } from './season.entity';

export async function loadSeason(db: Db, id: string): Promise<Season> {
  return found(await db.findOneBy(Season, { id }), 'season');
}

export async function renameSeasons(db: Db, { clubId, name, newName }: NameChange): Promise<void> {
  await db.update(Season, { clubId, name }, { name: newName });
}

/** Its tournaments stay, with no season. */
export async function deleteSeason(db: Db, id: string): Promise<void> {
  await db.delete(Season, { id });
}
