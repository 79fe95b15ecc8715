import { sql } from '../../../platform/database/sql';
import type { Entry, EntryKey } from './entry.entity';

export interface Entrant extends Omit<Entry, 'tournamentId' | 'importId' | 'backdatingIds'> {
  name: string;
  memberNo: string | null;
  /** Another entrant has the same name. */
  hasNamesake: boolean;
}

/** In order of name, so that whatever is made from them comes out the same each time. */
export const selectEntrants = sql<{ tournamentId: string }, Entrant>(`
  SELECT e.player_id AS "playerId", p.name, e.guest, e.team, e.club,
         p.member_no AS "memberNo", count(*) OVER (PARTITION BY p.name_key) > 1 AS "hasNamesake",
         e.from_game AS "fromGame", e.last_game AS "lastGame",
         e.keeps_table AS "keepsTable", e.apart_from AS "apartFrom", e.category_ids AS "categoryIds"
  FROM entries e JOIN players p ON p.id = e.player_id
  WHERE e.tournament_id = $tournamentId ORDER BY p.search_key, p.member_no, p.id`);

/** `teams` has the team of each entrant who has one. */
export const selectTeams = sql<{ tournamentIds: string[] }, { id: string; teams: string[] }>(`
  SELECT id, ARRAY(SELECT team FROM entries WHERE tournament_id = t.id AND team IS NOT NULL) AS teams
  FROM unnest($tournamentIds::uuid[]) AS t (id)`);

/** Enters a player from an earlier game, if that game needs no seat or they have one in it. */
export const rejoinGame = sql<EntryKey & { game: number }>(`
  UPDATE entries SET from_game = $game
  WHERE (tournament_id, player_id) = ($tournamentId, $playerId) AND from_game > $game AND (
    SELECT bool_or(player_id = $playerId) FROM seats WHERE tournament_id = $tournamentId AND game = $game
  ) IS NOT FALSE`);
