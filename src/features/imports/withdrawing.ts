import type { Db } from '../../platform/database/database';
import { lapseThrowOffs } from '../tournaments/ties';
import { Tournament } from '../tournaments/tournament.entity';
import { Import } from './import.entity';
import type { CountsDto } from './imports.dto';

/**
 * Takes an import out of its club. What nothing else has come to rely on is put out of sight, for
 * discarding. The rest stays, and is the import's no longer.
 */
export async function withdraw(db: Db, { id, undoing }: Import): Promise<CountsDto> {
  const changed = async (statement: string): Promise<number> =>
    (await db.query<[unknown, number]>(statement, [id]))[1];
  const [{ cards }] = await db.query<[{ cards: number }]>(
    'SELECT count(*) AS cards FROM cards WHERE import_id = $1',
    [id],
  );
  await db.update(Import, id, { state: 'discarding' });

  const tournaments = await changed(
    `UPDATE tournaments t SET club_id = NULL, season_id = NULL WHERE import_id = $1
       AND NOT EXISTS (SELECT FROM cards WHERE tournament_id = t.id AND import_id IS DISTINCT FROM $1)`,
  );
  const staying = await db.query<{ id: string }[]>(
    `SELECT id FROM tournaments WHERE club_id IS NOT NULL AND (import_id = $1 OR id = ANY($2))`,
    [id, undoing.tournaments.map((each) => each.id)],
  );
  for (const tournament of staying) await takeResultsOut(db, id, tournament.id, undoing);
  await changed(
    'UPDATE tournaments SET import_id = NULL WHERE import_id = $1 AND club_id IS NOT NULL',
  );

  await changed(
    `UPDATE players p SET import_id = NULL WHERE import_id = $1 AND (
       account_id IS NOT NULL OR merged_into IS NOT NULL OR anonymised
       OR EXISTS (SELECT FROM players WHERE merged_into = p.id)
       OR EXISTS (SELECT FROM entries WHERE player_id = p.id AND import_id IS DISTINCT FROM $1))`,
  );
  const players = await changed('UPDATE players SET club_id = NULL WHERE import_id = $1');
  await emptyFilledFields(db, undoing);
  return { players, tournaments, cards };
}

async function takeResultsOut(
  db: Db,
  importId: string,
  id: string,
  undoing: Import['undoing'],
): Promise<void> {
  const own = 'tournament_id = $1 AND import_id = $2';
  await db.query(`DELETE FROM cards WHERE ${own}`, [id, importId]);
  await db.query(
    `DELETE FROM entries e WHERE ${own}
       AND NOT EXISTS (SELECT FROM cards WHERE tournament_id = $1 AND player_id = e.player_id)`,
    [id, importId],
  );
  await db.query(`UPDATE entries SET import_id = NULL WHERE ${own}`, [id, importId]);

  const tournament = await db.findOneByOrFail(Tournament, { id });
  const before = undoing.tournaments.find((each) => each.id === id);
  const [{ lastGame }] = await db.query<[{ lastGame: number | null }]>(
    'SELECT max(game + games - 1) AS "lastGame" FROM cards WHERE tournament_id = $1',
    [id],
  );
  if (before) tournament.games = Math.max(before.games, Math.min(lastGame ?? 0, tournament.games));
  if (before?.wasOpen && lastGame === null)
    Object.assign(tournament, { closedAt: null, importedAs: null });
  await db.save(tournament);
  await lapseThrowOffs(db, tournament);
}

async function emptyFilledFields(db: Db, { players }: Import['undoing']): Promise<void> {
  await db.query(
    `UPDATE players p SET
       member_no = CASE WHEN fields ? 'memberNo' THEN NULL ELSE member_no END,
       email = CASE WHEN fields ? 'email' THEN NULL ELSE email END,
       guest = guest <> (fields ? 'guest')
     FROM jsonb_to_recordset($1) AS filled (id uuid, fields jsonb) WHERE p.id = filled.id`,
    [JSON.stringify(players)],
  );
}
