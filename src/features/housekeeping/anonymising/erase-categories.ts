import type { Db } from '../../../platform/database/database';
import { eraseCategoriesInLog } from '../../clubs/log/erase-in-log';
import { forgetAddedCategories } from '../../files/import/store/imported-categories';
import {
  clearUnplayedCategories,
  forgetCountingOut,
} from '../../tournaments/categories/entry-categories.queries';

/** Wherever they are no part of a result. `recordIds` has the player's own first. */
export async function eraseCategoriesOf(
  db: Db,
  clubId: string,
  recordIds: string[],
): Promise<void> {
  const playerId = recordIds[0]!;
  await eraseCategoriesInLog(db, clubId, recordIds);
  await forgetAddedCategories(db, clubId, recordIds);
  await clearUnplayedCategories(db, { playerId });
  await forgetCountingOut(db, { clubId, playerId });
}
