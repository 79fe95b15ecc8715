import { sql } from '../../../platform/database/sql';

export interface ChangesOfResults {
  version: number;
  /** Null stands for a change that is no one tournament's, such as a merge. */
  tournamentIds: (string | null)[];
}

export const selectChangesOfResults = sql<
  { clubId: string; since: number | null },
  ChangesOfResults
>(`
  SELECT version, to_json(ARRAY(
    SELECT DISTINCT tournament_id FROM log_entries l
    WHERE l.club_id = $clubId AND l.version > $since AND l.changes_results
  )) AS "tournamentIds"
  FROM clubs WHERE id = $clubId`);

export const selectTournamentSizes = sql<
  { tournamentIds: string[] },
  { id: string; games: number; entries: number }
>(`
  SELECT id, games, (SELECT count(*) FROM entries WHERE tournament_id = t.id) AS entries
  FROM tournaments t WHERE id = ANY($tournamentIds)`);
