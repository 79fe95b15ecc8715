import { sql } from '../../../platform/database/sql';

/** Those of the players who have a card or have paid at the tournament. */
export const selectTakingPart = sql<{ id: string; playerIds: string[] }, { playerId: string }>(`
  SELECT player_id AS "playerId" FROM cards WHERE tournament_id = $id AND player_id = ANY($playerIds)
  UNION SELECT player_id FROM payments WHERE tournament_id = $id AND player_id = ANY($playerIds)`);

/** Those of the guests of whom the club knows nothing but a name. */
export const selectUnusedGuests = sql<{ playerIds: string[] }, { id: string }>(`
  SELECT id FROM players p
  WHERE id = ANY($playerIds) AND guest AND NOT anonymised AND other_names = '{}'
    AND category_ids = '{}'
    AND num_nonnulls(member_no, email, account_id, merged_into) = 0
    AND NOT EXISTS (SELECT FROM players WHERE merged_into = p.id)
    AND NOT EXISTS (SELECT FROM entries WHERE player_id = p.id)
    AND NOT EXISTS (SELECT FROM sign_ups WHERE player_id = p.id)
    AND NOT EXISTS (SELECT FROM credentials WHERE player_id = p.id)
    AND NOT EXISTS (SELECT FROM payments WHERE player_id = p.id)
    AND NOT EXISTS (SELECT FROM past_winners WHERE player_id = p.id)`);
