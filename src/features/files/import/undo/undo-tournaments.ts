import { setImmediate as letOthersIn } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { Tournament } from '../../../tournaments/tournament.entity';
import type { FilledTournament, Import, Replaced } from '../import.entity';
import type { ChangesSince } from './changes-since';
import { stillReplaced } from './undo-replacing';
import { selectTournamentsNow, type TournamentNow } from './undo.queries';

const TOURNAMENTS_AT_A_TIME = 100;

/** A filled tournament, as undoing leaves it. */
export interface RestoredTournament {
  id: string;
  games: number;
  seasonId: string | null;
  isOpen: boolean;
  isEmpty: boolean;
  revivedLinkIds: string[];
  /** What it gets back. */
  replaced: Replaced | null;
  /** What a later import into it is to put back, should that be undone too. */
  unrestored: FilledTournament;
}

export interface TournamentsUndone {
  removedIds: string[];
  /** Made by the import, and worked on since. They lose only its results. */
  keptIds: string[];
  restored: RestoredTournament[];
}

export async function planTournaments(
  db: Db,
  record: Import,
  since: ChangesSince,
): Promise<TournamentsUndone> {
  const filled = new Map(record.undoing.tournaments.map((before) => [before.id, before]));
  const plan: TournamentsUndone = { removedIds: [], keptIds: [], restored: [] };
  const withEditedEntries = new Set(since.entries.map(({ tournamentId }) => tournamentId));
  for (const tournament of await loadTournaments(db, record)) {
    const { id, isUsed, lastGame } = tournament;
    const before = filled.get(id);
    const isEdited = since.tournaments.has(id) || withEditedEntries.has(id);
    if (before) {
      const replaced = await stillReplaced(db, record, before, since);
      plan.restored.push(restore(tournament, stillStanding(before, tournament, since), replaced));
    } else if (isEdited || isUsed || lastGame !== null) plan.keptIds.push(id);
    else plan.removedIds.push(id);
  }
  return plan;
}

/** Leaves out whatever somebody has decided for themselves since. */
function stillStanding(
  before: FilledTournament,
  now: TournamentNow,
  since: ChangesSince,
): FilledTournament {
  const edited = since.tournaments.get(before.id);
  return {
    ...before,
    games: edited?.has('games') ? now.games : before.games,
    wasOpen: before.wasOpen && !since.closedTournamentIds.has(before.id),
    joinedSeasonId: edited?.has('seasonId') ? null : before.joinedSeasonId,
    wasRenamed: before.wasRenamed && !edited?.has('name'),
  };
}

/** Results that stay must go on counting, so their tournament keeps its season and stays closed. */
function restore(
  now: TournamentNow,
  before: FilledTournament,
  replaced: Replaced | null,
): RestoredTournament {
  const isEmpty = now.lastGame === null && !replaced?.cards.length;
  const isOpen = now.isOpen || (before.wasOpen && isEmpty);
  const endedByImport = now.readOnlyLinkIds.filter((id) => !before.endedLinkIds.includes(id));
  return {
    id: now.id,
    games: Math.max(before.games, Math.min(now.lastGame ?? 0, now.games)),
    seasonId: isEmpty && now.seasonId === before.joinedSeasonId ? null : now.seasonId,
    isOpen,
    isEmpty,
    revivedLinkIds: isOpen && before.wasOpen ? endedByImport : [],
    replaced,
    unrestored: before,
  };
}

async function loadTournaments(db: Db, { id, clubId, undoing }: Import): Promise<TournamentNow[]> {
  const filledIds = undoing.tournaments.map((tournament) => tournament.id);
  const where = [
    { clubId, importId: id },
    { clubId, id: Any(filledIds) },
  ];
  const all = await db.find(Tournament, { select: { id: true }, where });
  const tournaments: TournamentNow[] = [];
  for (const some of chunk(all, TOURNAMENTS_AT_A_TIME)) {
    tournaments.push(
      ...(await selectTournamentsNow(db, {
        importId: id,
        ids: some.map((tournament) => tournament.id),
      })),
    );
    await letOthersIn();
  }
  return tournaments;
}
