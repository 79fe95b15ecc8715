import { sql } from '../../../platform/database/sql';
import { setCategory, WOULD_CHANGE } from '../../players/categories/categories.queries';
import type { BackdatedPlayerDto } from './backdatings.dto';

export interface AskedBackdating {
  clubId: string;
  categoryId: string;
  inCategory: boolean;
  since: string;
  until: string;
  playerIds: string[];
}

const IS_REACHED = `t.id = e.tournament_id AND t.club_id = $clubId AND t.date BETWEEN $since AND $until
  AND e.player_id = ANY($playerIds) AND ${WOULD_CHANGE}`;

export const selectBackdated = sql<AskedBackdating, BackdatedPlayerDto>(`
  SELECT p.id AS "playerId", p.name, tournaments, first, last FROM (
    SELECT e.player_id, count(*)::int AS tournaments, min(t.date)::text AS first, max(t.date)::text AS last
    FROM entries e, tournaments t WHERE ${IS_REACHED} GROUP BY e.player_id
  ) AS reached JOIN players p ON p.id = reached.player_id ORDER BY p.search_key, p.id`);

export const backdateEntries = sql<AskedBackdating & { id: string }, { tournaments: number }>(`
  WITH changed AS (
    UPDATE entries e SET ${setCategory('$inCategory')}, backdating_ids = array_append(backdating_ids, $id)
    FROM tournaments t WHERE ${IS_REACHED} RETURNING t.id
  ) SELECT count(DISTINCT id)::int AS tournaments FROM changed`);

export const undoBackdating = sql<{
  id: string;
  clubId: string;
  categoryId: string;
  inCategory: boolean;
}>(`
  UPDATE entries SET ${setCategory('NOT $inCategory')}, backdating_ids = array_remove(backdating_ids, $id)
  WHERE tournament_id IN (SELECT id FROM tournaments WHERE club_id = $clubId) AND $id = ANY(backdating_ids)`);
