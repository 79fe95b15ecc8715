import { sql } from '../../../platform/database/sql';

/** The clubs that each of these players has been entered for. */
export const selectClubsPlayedFor = sql<
  { playerIds: string[] },
  { playerId: string; clubs: string[] }
>(`
  SELECT id AS "playerId",
    ARRAY(SELECT DISTINCT club FROM entries WHERE player_id = p.id AND club IS NOT NULL) AS clubs
  FROM unnest($playerIds::uuid[]) AS p (id)`);
