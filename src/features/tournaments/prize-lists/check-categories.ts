import type { Award } from '../../../domain/ranking/prize-list';
import type { Db } from '../../../platform/database/database';
import { refuseIfAny } from '../../../platform/http/problem';
import { loadCategories } from '../../clubs/club-categories';

const UNKNOWN = 'The club has no such category.';

/** One that was removed still counts, since past nights have its players. */
export async function refuseUnknownCategories(
  db: Db,
  clubId: string,
  prizes: readonly Award[],
): Promise<void> {
  const known = (await loadCategories(db, clubId)).map(({ id }) => id);
  refuseIfAny(
    prizes.flatMap(({ categoryId }, index) =>
      categoryId === undefined || known.includes(categoryId)
        ? []
        : [{ path: ['prizes', index, 'categoryId'], detail: UNKNOWN }],
    ),
  );
}
