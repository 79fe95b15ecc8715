import { sql } from '../../../platform/database/sql';

/** By a card, or by a place in a team that has played: the teams' sizes decide how many cards count. */
export const selectBearingOnResults = sql<{ playerId: string }, object>(`
  SELECT FROM entries e JOIN cards c USING (tournament_id)
  WHERE e.player_id = $playerId AND (c.player_id = $playerId OR e.team IS NOT NULL) LIMIT 1`);
