import { sql } from '../../../platform/database/sql';
import { setCategory, WOULD_CHANGE } from '../../players/categories/categories.queries';
import type { CategoryChange } from '../../players/categories/open-entries.port';

/** An earlier day's tournament that is reopened, to mend a pad, is still past. */
export const selectPresentTournaments = sql<{ clubId: string; today: string }, { id: string }>(`
  SELECT id FROM tournaments t
  WHERE club_id = $clubId AND closed_at IS NULL AND (date >= $today::date - 1 OR NOT EXISTS (
    SELECT FROM log_entries
    WHERE club_id = $clubId AND tournament_id = t.id AND action = 'tournament.reopened'))`);

const changeIn = (table: string): string => `
  UPDATE ${table} SET ${setCategory('$inCategory')}
  WHERE tournament_id = ANY($tournamentIds) AND category_ids IS NOT NULL AND ${WOULD_CHANGE}
    AND ($playerIds::uuid[] IS NULL OR player_id = ANY($playerIds))`;

export const changeInEntries = sql<CategoryChange & { tournamentIds: string[] }>(`
  WITH removed AS (${changeIn('removed_entries')}) ${changeIn('entries')}`);

/** With a card, an entry's categories are part of the results, which anonymising leaves as they are. */
export const clearUnplayedCategories = sql<{ playerId: string }>(`
  WITH removed AS (UPDATE removed_entries SET category_ids = NULL WHERE player_id = $playerId)
  UPDATE entries e SET category_ids = '{}', backdating_ids = '{}'
  WHERE player_id = $playerId AND NOT EXISTS (
    SELECT FROM cards c WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id))`);

/** An entry's mark of having been counted out of a category would still tell of it. */
export const forgetCountingOut = sql<{ clubId: string; playerId: string }>(`
  UPDATE entries SET backdating_ids = ARRAY(
    SELECT id FROM backdatings WHERE club_id = $clubId AND in_category AND id = ANY(backdating_ids))
  WHERE player_id = $playerId AND backdating_ids <> '{}'`);
