import { sql } from '../../../platform/database/sql';
import type { Club } from '../../clubs/club.entity';
import type { BackupStateDto } from './backups.dto';

export type ClubVersion = Pick<Club, 'id' | 'version'>;

/** `held` is the JSON of each club's version in the backup. A club may have gone since. */
export const recordDownload = sql<{ held: string }>(`
  INSERT INTO backup_downloads (club_id, club_version, at)
  SELECT id, held.version, now()
  FROM json_to_recordset($held) AS held (id uuid, version bigint) JOIN clubs USING (id)
  ON CONFLICT (club_id) DO UPDATE SET club_version = excluded.club_version, at = excluded.at`);

/** "Since" goes by the club's version, which no wrong clock can upset. */
export const selectLastDownload = sql<{ clubId: string }, Omit<BackupStateDto, 'keptDays'>>(`
  WITH download AS (SELECT at, club_version FROM backup_downloads WHERE club_id = $clubId)
  SELECT (SELECT at FROM download) AS "downloadedAt",
         count(DISTINCT tournament_id) AS "nightsClosedSince"
  FROM log_entries
  WHERE club_id = $clubId AND action = 'tournament.closed'
    AND version > coalesce((SELECT club_version FROM download), 0)`);
