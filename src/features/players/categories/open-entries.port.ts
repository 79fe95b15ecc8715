import type { Db } from '../../../platform/database/database';

export interface CategoryChange {
  categoryId: string;
  inCategory: boolean;
  /** Null for everybody. */
  playerIds: string[] | null;
}

/** What a change of category on the roster means for entries. The tournaments' feature provides it. */
export abstract class OpenEntries {
  /** Makes the changes in the tournaments that are not yet past. */
  abstract follow(db: Db, clubId: string, changes: CategoryChange[]): Promise<void>;
}
