import { setImmediate as letOthersIn } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { Tournament } from '../../../tournaments/tournament.entity';
import type { FilledNight, Import } from '../import.entity';
import type { ChangesSince } from './changes-since';
import { selectNightsNow, type NightNow } from './undo.queries';

const NIGHTS_AT_A_TIME = 100;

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
  const filledIds = undoing.tournaments.map((night) => night.id);
  const where = [
    { clubId, importId: id },
    { clubId, id: Any(filledIds) },
  ];
  const all = await db.find(Tournament, { select: { id: true }, where });
  const nights: NightNow[] = [];
  for (const some of chunk(all, NIGHTS_AT_A_TIME)) {
    nights.push(
      ...(await selectNightsNow(db, { importId: id, ids: some.map((night) => night.id) })),
    );
    await letOthersIn();
  }
  return nights;
}
