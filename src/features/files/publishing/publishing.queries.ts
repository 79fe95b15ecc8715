import { sql } from '../../../platform/database/sql';
import type { PublishingStateDto } from './publishing.dto';

/** A row where anything but a pad has changed that bears on results. */
export const selectUpsettingChange = sql<{ clubId: string; since: number }, { version: number }>(`
  SELECT version FROM log_entries
  WHERE club_id = $clubId AND version > $since AND changes_results AND action NOT LIKE 'pad.%'
  LIMIT 1`);

export interface SiteSize {
  tournaments: number;
  players: number;
  pads: number;
}

export const selectSiteSize = sql<{ clubId: string }, SiteSize>(`
  SELECT (SELECT count(*) FROM tournaments WHERE club_id = $clubId) AS tournaments,
         (SELECT count(*) FROM players WHERE club_id = $clubId AND merged_into IS NULL) AS players,
         (SELECT count(*) FROM tournaments t JOIN pads p ON p.tournament_id = t.id
          WHERE t.club_id = $clubId AND p.state <> 'void') AS pads`);

/** Tournaments go by the time of their closing, since the log has none for one that was imported. */
export const selectLastPublishing = sql<{ clubId: string }, PublishingStateDto>(`
  WITH last AS (
    SELECT (parameters->>'madeAt')::timestamptz AS at, (parameters->>'upTo')::bigint AS up_to
    FROM log_entries WHERE club_id = $clubId AND action = 'site.published'
    ORDER BY version DESC LIMIT 1
  )
  SELECT (SELECT at FROM last) AS "publishedAt",
         (SELECT count(*) FROM tournaments WHERE club_id = $clubId
            AND closed_at > coalesce((SELECT at FROM last), '-infinity')) AS "nightsClosedSince",
         EXISTS (SELECT FROM log_entries WHERE club_id = $clubId AND changes_results
            AND version > coalesce((SELECT up_to FROM last), 0)) AS "hasChanged",
         (SELECT count(*) FROM log_entries WHERE club_id = $clubId AND action = 'player.anonymised'
            AND version > (SELECT up_to FROM last)) AS "playersAnonymisedSince"`);
