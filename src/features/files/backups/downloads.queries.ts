import type { Db } from '../../../platform/database/database';
import type { BackupStateDto } from './backups.dto';

export interface ClubVersion {
  id: string;
  version: number;
}

type LastDownload = Omit<BackupStateDto, 'keptDays'>;

export function loadClubVersions(db: Db): Promise<ClubVersion[]> {
  return db.query('SELECT id, version FROM clubs');
}

export async function recordDownload(db: Db, held: ClubVersion[]): Promise<void> {
  await db.query(
    `INSERT INTO backup_downloads (club_id, club_version, at)
     SELECT id, held.version, now()
     FROM json_to_recordset($1) AS held (id uuid, version bigint) JOIN clubs USING (id)
     ON CONFLICT (club_id) DO UPDATE SET club_version = excluded.club_version, at = excluded.at`,
    [JSON.stringify(held)],
  );
}

/** "Since" goes by the club's version, which no wrong clock can upset. */
export async function loadLastDownload(db: Db, clubId: string): Promise<LastDownload> {
  const [download] = await db.query<[LastDownload]>(
    `WITH download AS (SELECT at, club_version FROM backup_downloads WHERE club_id = $1)
     SELECT (SELECT at FROM download) AS "downloadedAt",
            count(DISTINCT tournament_id) AS "nightsClosedSince"
     FROM log_entries
     WHERE club_id = $1 AND action = 'tournament.closed'
       AND version > coalesce((SELECT club_version FROM download), 0)`,
    [clubId],
  );
  return download;
}
