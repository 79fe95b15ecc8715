import { sql } from '../../../platform/database/sql';
import type { Action } from '../../clubs/log/actions';
import type { EventDto } from './watching.dto';

export type LoggedEvent = EventDto & { version: number; tournamentId: string | null };

/** The club's version, and its last `most` changes after `since` that a tournament's page can show. */
export const readEventsSince = sql<
  { clubId: string; since: number; most: number; clubWide: Action[] },
  { version: number; events: LoggedEvent[] }
>(`
  SELECT version, (
    SELECT coalesce(json_agg(event ORDER BY version), '[]') FROM (
      SELECT version, tournament_id AS "tournamentId", action, game, table_number AS "table",
             details->'revision' AS revision, changes_results AS standings
      FROM log_entries
      WHERE club_id = $clubId AND version > greatest($since, clubs.version - $most)
        AND (tournament_id IS NOT NULL OR action = ANY($clubWide))
    ) AS event
  ) AS events FROM clubs WHERE id = $clubId`);
