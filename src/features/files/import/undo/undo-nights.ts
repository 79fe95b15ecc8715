import { setImmediate as letOthersIn } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import type { FilledNight, Import } from '../import.entity';
import type { ChangesSince } from './changes-since';

const NIGHTS_AT_A_TIME = 100;

/** A tournament that an import made or filled, as it is now. */
interface NightNow {
  id: string;
  games: number;
  seasonId: string | null;
  isOpen: boolean;
  /** Of the cards that are not the import's. Null where it has none. */
  lastGame: number | null;
  /** Whether it has a pad, a seat, a prize or an entry that is not the import's. */
  isUsed: boolean;
  readOnlyLinkIds: string[];
}

/** A filled tournament, as undoing leaves it. */
export interface RestoredNight {
  id: string;
  games: number;
  seasonId: string | null;
  isOpen: boolean;
  isEmpty: boolean;
  revivedLinkIds: string[];
  /** What a later import into it is to put back, should that be undone too. */
  unrestored: FilledNight;
}

export interface NightsUndone {
  removedIds: string[];
  /** Made by the import, and worked on since. They lose only its results. */
  keptIds: string[];
  restored: RestoredNight[];
}

export async function planNights(
  db: Db,
  record: Import,
  since: ChangesSince,
): Promise<NightsUndone> {
  const filled = new Map(record.undoing.tournaments.map((before) => [before.id, before]));
  const plan: NightsUndone = { removedIds: [], keptIds: [], restored: [] };
  const withEditedEntries = new Set(since.entries.map(({ tournamentId }) => tournamentId));
  for (const night of await loadNights(db, record)) {
    const { id, isUsed, lastGame } = night;
    const before = filled.get(id);
    const isEdited = since.nights.has(id) || withEditedEntries.has(id);
    if (before) plan.restored.push(restore(night, stillStanding(before, night, since)));
    else if (isEdited || isUsed || lastGame !== null) plan.keptIds.push(id);
    else plan.removedIds.push(id);
  }
  return plan;
}

/** Leaves out whatever somebody has decided for themselves since. */
function stillStanding(before: FilledNight, now: NightNow, since: ChangesSince): FilledNight {
  const edited = since.nights.get(before.id);
  return {
    ...before,
    games: edited?.has('games') ? now.games : before.games,
    wasOpen: before.wasOpen && !since.closedNightIds.has(before.id),
    joinedSeasonId: edited?.has('seasonId') ? null : before.joinedSeasonId,
  };
}

/** Results that stay must go on counting, so their night keeps its season and stays closed. */
function restore(now: NightNow, before: FilledNight): RestoredNight {
  const isEmpty = now.lastGame === null;
  const isOpen = now.isOpen || (before.wasOpen && isEmpty);
  const endedByImport = now.readOnlyLinkIds.filter((id) => !before.endedLinkIds.includes(id));
  return {
    id: now.id,
    games: Math.max(before.games, Math.min(now.lastGame ?? 0, now.games)),
    seasonId: isEmpty && now.seasonId === before.joinedSeasonId ? null : now.seasonId,
    isOpen,
    isEmpty,
    revivedLinkIds: isOpen && before.wasOpen ? endedByImport : [],
    unrestored: before,
  };
}

async function loadNights(db: Db, { id, clubId, undoing }: Import): Promise<NightNow[]> {
  const all = await db.query<{ id: string }[]>(
    'SELECT id FROM tournaments WHERE club_id = $2 AND (import_id = $1 OR id = ANY($3))',
    [id, clubId, undoing.tournaments.map((night) => night.id)],
  );
  const nights: NightNow[] = [];
  for (const ids of chunk(
    all.map((night) => night.id),
    NIGHTS_AT_A_TIME,
  )) {
    nights.push(...(await loadSomeNights(db, id, ids)));
    await letOthersIn();
  }
  return nights;
}

function loadSomeNights(db: Db, importId: string, ids: string[]): Promise<NightNow[]> {
  return db.query(
    `SELECT id, games, season_id AS "seasonId", closed_at IS NULL AS "isOpen",
       (SELECT max(c.game + c.games - 1) FROM cards c
        WHERE tournament_id = t.id AND c.import_id IS DISTINCT FROM $1) AS "lastGame",
       spot_prizes <> '[]'
         OR id IN (SELECT tournament_id FROM pads WHERE tournament_id = ANY($2))
         OR id IN (SELECT tournament_id FROM seats WHERE tournament_id = ANY($2))
         OR id IN (SELECT tournament_id FROM entries
                   WHERE tournament_id = ANY($2) AND import_id IS DISTINCT FROM $1) AS "isUsed",
       ARRAY(SELECT link.id FROM credentials link
             WHERE tournament_id = t.id AND read_only) AS "readOnlyLinkIds"
     FROM tournaments t WHERE id = ANY($2)`,
    [importId, ids],
  );
}
