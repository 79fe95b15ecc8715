import type { Db } from '../../../platform/database/database';
import { Club } from '../../clubs/club.entity';
import { todayAt } from '../../clubs/today';
import type { CategoryChange } from '../../players/categories/open-entries.port';
import { changeInEntries, selectPresentTournaments } from './entry-categories.queries';

/** Only what has changed is passed on, so a category that was set for one night stays. */
export async function followCategories(
  db: Db,
  clubId: string,
  changes: CategoryChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const today = todayAt(await db.findOneByOrFail(Club, { id: clubId }));
  const present = await selectPresentTournaments(db, { clubId, today });
  const tournamentIds = present.map(({ id }) => id);
  for (const change of changes) await changeInEntries(db, { ...change, tournamentIds });
}
