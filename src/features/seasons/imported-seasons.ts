import { Any } from 'typeorm';
import { insertMany } from '../../platform/database/bulk.queries';
import type { Db } from '../../platform/database/database';
import { Season } from './season.entity';

export function insertImportedSeasons(db: Db, importId: string, seasons: Season[]): Promise<void> {
  return insertMany(
    db,
    Season,
    seasons.map((season) => ({ ...season, importId })),
  );
}

/** The import's other seasons stay, and are its own no longer. */
export async function withdrawSeasons(
  db: Db,
  importId: string,
  removedIds: string[],
): Promise<void> {
  await db.delete(Season, { id: Any(removedIds) });
  await db.update(Season, { importId }, { importId: null });
}
