import type { Db } from '../../platform/database/database';
import { Player } from '../players/player.entity';
import { windDownTableLinks } from '../tournaments/table-links.service';
import { lapseThrowOffs } from '../tournaments/ties';
import { Tournament } from '../tournaments/tournament.entity';
import { Import } from './import.entity';
import type { Plan } from './plan';
import { insertRows, resultRows } from './staging';

/** Changes that can make a plan wrong, wherever in the club they were made. */
const UNSETTLING = ['player.%', 'season.%', 'tournament.%', 'rule-set.%', 'import.%'];

export async function loadVersion(db: Db, clubId: string): Promise<number> {
  const [club] = await db.query<{ version: number }[]>('SELECT version FROM clubs WHERE id = $1', [
    clubId,
  ]);
  return club?.version ?? 0;
}

export async function hasChangedSince(
  db: Db,
  clubId: string,
  version: number,
  consulted: string[] = [],
): Promise<boolean> {
  const changes = await db.query<object[]>(
    `SELECT FROM log_entries
     WHERE club_id = $1 AND version > $2 AND (action LIKE ANY($3) OR tournament_id = ANY($4)) LIMIT 1`,
    [clubId, version, UNSETTLING, consulted],
  );
  return changes.length > 0;
}

/** Brings a staged import into its club, and makes its changes to what was there before. */
export async function publish(db: Db, { id, clubId }: Import, plan: Plan): Promise<boolean> {
  const { affected } = await db.update(Import, { id, state: 'staging' }, { state: 'stored' });
  if (!affected) return false;

  await db.query('UPDATE players SET club_id = $2 WHERE import_id = $1', [id, clubId]);
  await db.query(
    `UPDATE tournaments t SET club_id = $2, season_id = made.season_id
     FROM unnest($3::uuid[], $4::uuid[]) AS made (id, season_id) WHERE t.id = made.id AND t.import_id = $1`,
    [
      id,
      clubId,
      plan.nights.map(({ tournament }) => tournament.id),
      plan.nights.map(({ tournament }) => tournament.seasonId),
    ],
  );
  await db.save(
    Player,
    plan.updatedPlayers.map(({ player }) => player),
    { chunk: 500 },
  );

  const amended = plan.nights.filter(({ before }) => before);
  for (const [table, rows] of resultRows(id, amended)) await insertRows(db, table, rows);
  for (const { tournament } of amended) {
    await db.save(Tournament, tournament);
    await lapseThrowOffs(db, tournament);
    if (tournament.closedAt) await windDownTableLinks(db, tournament.id, tournament.closedAt);
  }
  return true;
}
