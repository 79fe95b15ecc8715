import { sql } from '../../../platform/database/sql';

interface OfClub {
  clubId: string;
  categoryId: string;
}

/** Sets `category_ids` so that it has `$categoryId` where `has` is true, and lacks it otherwise. */
export const setCategory = (has: string): string => `category_ids = CASE WHEN ${has}
  THEN array_append(array_remove(category_ids, $categoryId), $categoryId)
  ELSE array_remove(category_ids, $categoryId) END`;

/** Whether a row is not yet as `$inCategory` wants it. */
export const WOULD_CHANGE = '($categoryId::uuid = ANY(category_ids)) <> $inCategory';

export const placePlayers = sql<{ playerIds: string[]; categoryId: string; inCategory: boolean }>(
  `UPDATE players SET ${setCategory('$inCategory')} WHERE id = ANY($playerIds)`,
);

export const setCategoryAside = sql<OfClub>(`
  UPDATE players SET category_ids = array_remove(category_ids, $categoryId),
    removed_category_ids = array_append(removed_category_ids, $categoryId)
  WHERE club_id = $clubId AND $categoryId = ANY(category_ids)`);

export const giveCategoryBack = sql<OfClub, { id: string }>(`
  UPDATE players SET category_ids = array_append(category_ids, $categoryId),
    removed_category_ids = array_remove(removed_category_ids, $categoryId)
  WHERE club_id = $clubId AND $categoryId = ANY(removed_category_ids) RETURNING id`);
