import type { Db } from '../../../platform/database/database';
import { todayAt } from '../../clubs/today';
import type { ScopedClub } from '../../identity/access/scope';
import type { CategoryChange } from '../../players/categories/open-entries.port';
import { changeInEntries, selectPresentTournaments } from './entry-categories.queries';

/** Only what has changed is passed on, so a category that was set for one night stays. */
export async function followCategories(
  db: Db,
  club: ScopedClub,
  changes: CategoryChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const present = await selectPresentTournaments(db, { clubId: club.id, today: todayAt(club) });
  const tournamentIds = present.map(({ id }) => id);
  for (const change of changes) await changeInEntries(db, { ...change, tournamentIds });
}
