import { sql } from '../../../platform/database/sql';
import type { Action } from '../../clubs/log/actions';

export interface ChangesOfResults {
  version: number;
  tournamentIds: string[];
  /** Of the changes that are no one tournament's, such as a merge. */
  clubActions: Action[];
  editedPlayerIds: string[];
}

export const selectChangesOfResults = sql<
  { clubId: string; since: number | null },
  ChangesOfResults
>(`
  WITH changes AS (
    SELECT action, tournament_id, player_ids FROM log_entries
    WHERE club_id = $clubId AND version > $since AND changes_results
  )
  SELECT version,
    to_json(ARRAY(SELECT DISTINCT tournament_id FROM changes WHERE tournament_id IS NOT NULL)) AS "tournamentIds",
    to_json(ARRAY(SELECT DISTINCT action FROM changes WHERE tournament_id IS NULL)) AS "clubActions",
    to_json(ARRAY(SELECT unnest(player_ids) FROM changes WHERE action = 'player.edited')) AS "editedPlayerIds"
  FROM clubs WHERE id = $clubId`);

export const selectTournamentSizes = sql<
  { tournamentIds: string[] },
  { id: string; games: number; entries: number }
>(`
  SELECT id, games, (SELECT count(*) FROM entries WHERE tournament_id = t.id) AS entries
  FROM tournaments t WHERE id = ANY($tournamentIds)`);
