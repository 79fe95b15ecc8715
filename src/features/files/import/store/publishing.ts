import { groupBy, range } from 'es-toolkit';
import { Any, In, MoreThan } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { loadVersion } from '../../../clubs/club-store';
import { actionsAbout } from '../../../clubs/log/actions';
import { LogEntry } from '../../../clubs/log/log-entry.entity';
import type { ClubAccess } from '../../../identity/access/club-access';
import { Credential } from '../../../identity/credentials/credential.entity';
import { voidUnplayedPads } from '../../../scoring/writes/unplayed-pads';
import { windDownTableLinks } from '../../../tournaments/table-links/link-lifetimes';
import { Import, type FilledNight, type FilledPlayer } from '../import.entity';
import type { Plan } from '../plan/plan';
import { insertRows, resultRows } from './staging';

/** Changes that can make a plan wrong, wherever in the club they were made. */
const UNSETTLING = actionsAbout('player', 'season', 'tournament', 'rule-set', 'import');

export function hasChangedSince(
  db: Db,
  clubId: string,
  version: number,
  consulted: string[],
): Promise<boolean> {
  const since = { clubId, version: MoreThan(version) };
  return db.existsBy(LogEntry, [
    { ...since, action: In(UNSETTLING) },
    { ...since, tournamentId: Any(consulted) },
  ]);
}

/** Brings a staged import into its club, and makes its changes to what was there before. */
export async function publish(
  db: Db,
  access: ClubAccess,
  { id, clubId }: Import,
  plan: Plan,
): Promise<boolean> {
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
  await voidLineUps(db, access, plan);
  const undoing = {
    players: await fillPlayers(db, plan),
    tournaments: await fillNights(db, id, plan),
  };
  // The version that the log is about to give this change.
  const version = (await loadVersion(db, clubId)) + 1;
  await db.update(Import, id, { version, undoing });
  return true;
}

/** Pads with no turn give way: all of a night that is filled, or else those that a new card needs. */
async function voidLineUps(db: Db, access: ClubAccess, { nights }: Plan): Promise<void> {
  const reason = 'The results were imported.';
  for (const { tournament, outcome, cards } of nights) {
    const tournamentId = tournament.id;
    if (outcome === 'filled') await voidUnplayedPads(db, access, { tournamentId }, reason);
    if (outcome !== 'extended') continue;
    for (const alike of Object.values(groupBy(cards, ({ game, games }) => `${game} ${games}`))) {
      const { game, games } = alike[0]!;
      const playerIds = alike.map(({ playerId }) => playerId);
      const which = { tournamentId, games: range(game, game + games), playerIds };
      await voidUnplayedPads(db, access, which, reason);
    }
  }
}

async function fillPlayers(db: Db, { updatedPlayers }: Plan): Promise<FilledPlayer[]> {
  await db.query(
    `UPDATE players p SET member_no = "memberNo", email = filled.email, guest = filled.guest
     FROM json_to_recordset($1) AS filled (id uuid, "memberNo" text, email text, guest boolean)
     WHERE p.id = filled.id`,
    [JSON.stringify(updatedPlayers.map(({ player }) => player))],
  );
  return updatedPlayers.map(({ player: { id, guest }, fields }) => ({ id, fields, guest }));
}

async function fillNights(db: Db, importId: string, plan: Plan): Promise<FilledNight[]> {
  const nights = plan.nights.filter(({ before }) => before);
  const tournaments = nights.map(({ tournament }) => tournament);
  const ids = tournaments.map(({ id }) => id);
  for (const [table, rows] of resultRows(importId, nights)) await insertRows(db, table, rows);
  await db.query(
    `UPDATE tournaments t SET games = night.games, season_id = "seasonId",
       closed_at = "closedAt", imported_as = "importedAs",
       throw_offs = "throwOffs"
     FROM json_to_recordset($1) AS night
       (id uuid, games smallint, "seasonId" uuid, "closedAt" timestamptz, "importedAs" text,
        "throwOffs" jsonb)
     WHERE t.id = night.id`,
    [JSON.stringify(tournaments)],
  );

  const links = await db.findBy(Credential, { tournamentId: In(ids) });
  const filled: FilledNight[] = [];
  for (const { tournament, before } of nights) {
    const { id, seasonId, closedAt } = tournament;
    const own = links.filter(({ tournamentId }) => tournamentId === id);
    if (closedAt && own.length > 0) await windDownTableLinks(db, id, closedAt);
    filled.push({
      id,
      games: before!.games,
      wasOpen: !before!.closedAt,
      joinedSeasonId: before!.seasonId ? null : seasonId,
      endedLinkIds: own.filter(({ readOnly }) => readOnly).map((link) => link.id),
    });
  }
  return filled;
}
