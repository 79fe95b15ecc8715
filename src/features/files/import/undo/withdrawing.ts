import type { Db } from '../../../../platform/database/database';
import { reviveTableLinks } from '../../../tournaments/table-links/link-lifetimes';
import { Import } from '../import.entity';
import type { UndoPlan } from './plan-undo';
import type { RestoredNight } from './undo-nights';
import type { PlayersUndone } from './undo-players';

/**
 * Takes an import out of its club. What goes is put out of sight, for discarding. The rest stays,
 * and is the import's no longer.
 */
export async function withdraw(db: Db, importId: string, plan: UndoPlan): Promise<void> {
  const { removedIds, keptIds, restored } = plan.nights;
  await db.update(Import, importId, { state: 'discarding' });
  await db.query('UPDATE tournaments SET import_id = NULL WHERE id = ANY($1)', [keptIds]);
  await db.query('UPDATE tournaments SET club_id = NULL, season_id = NULL WHERE id = ANY($1)', [
    removedIds,
  ]);
  await takeResultsOut(db, importId, plan);
  await restoreNights(db, restored);
  await passOnToLaterImports(db, plan);

  await withdrawPlayers(db, importId, plan.players);
}

async function takeResultsOut(db: Db, importId: string, plan: UndoPlan): Promise<void> {
  await db.query(
    `UPDATE entries SET import_id = NULL
     FROM jsonb_to_recordset($1) AS kept ("tournamentId" uuid, "playerId" uuid)
     WHERE (tournament_id, player_id) = ("tournamentId", "playerId")`,
    [JSON.stringify(plan.keptEntries)],
  );
  for (const table of ['cards', 'entries']) {
    await db.query(`DELETE FROM ${table} WHERE import_id = $1 AND tournament_id = ANY($2)`, [
      importId,
      plan.stayingIds,
    ]);
  }
}

async function restoreNights(db: Db, nights: RestoredNight[]): Promise<void> {
  await db.query(
    `UPDATE tournaments t SET games = night.games, season_id = "seasonId",
       closed_at = CASE WHEN NOT "isOpen" THEN closed_at END,
       imported_as = CASE WHEN NOT "isEmpty" THEN imported_as END
     FROM jsonb_to_recordset($1)
       AS night (id uuid, games smallint, "seasonId" uuid, "isOpen" boolean, "isEmpty" boolean)
     WHERE t.id = night.id`,
    [JSON.stringify(nights)],
  );
  const linkIds = nights.flatMap(({ revivedLinkIds }) => revivedLinkIds);
  await reviveTableLinks(db, linkIds);
}

/** So that two imports into one night can be undone in either order. */
async function passOnToLaterImports(db: Db, { nights, laterImports }: UndoPlan): Promise<void> {
  const unrestored = new Map(nights.restored.map((night) => [night.id, night.unrestored]));
  for (const { id, undoing } of laterImports) {
    if (!undoing.tournaments.some((night) => unrestored.has(night.id))) continue;
    const tournaments = undoing.tournaments.map((night) => unrestored.get(night.id) ?? night);
    await db.update(Import, id, { undoing: { ...undoing, tournaments } });
    for (const night of tournaments) unrestored.delete(night.id);
  }
}

async function withdrawPlayers(db: Db, importId: string, players: PlayersUndone): Promise<void> {
  const keptIds = players.kept.map(({ id }) => id);
  await db.query('UPDATE players SET import_id = NULL WHERE id = ANY($1)', [keptIds]);
  await db.query('UPDATE players SET club_id = NULL WHERE import_id = $1', [importId]);
  await db.query(
    `UPDATE players p SET
       member_no = CASE WHEN fields ? 'memberNo' THEN NULL ELSE member_no END,
       email = CASE WHEN fields ? 'email' THEN NULL ELSE email END,
       guest = CASE WHEN fields ? 'guest' THEN NOT filled.guest ELSE p.guest END
     FROM jsonb_to_recordset($1) AS filled (id uuid, fields jsonb, guest boolean)
     WHERE p.id = filled.id`,
    [JSON.stringify(players.emptied)],
  );
}
