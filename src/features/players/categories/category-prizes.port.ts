import type { CategoryRenaming } from '../../../domain/ranking/prize-list';
import type { Db } from '../../../platform/database/database';

/** What a category's new name means for prize lists. The tournaments' feature provides it. */
export abstract class CategoryPrizes {
  abstract rename(db: Db, clubId: string, renaming: CategoryRenaming): Promise<void>;
}
