import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import { inTournament, type Outcome } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { deletePlayers, findVisiblePlayers } from '../../players/player-store';
import { voidUnplayedPads } from '../../scoring/writes/unplayed-pads';
import { enterPlayers } from '../../tournaments/entries/enter-players';
import { loadEntrants } from '../../tournaments/entries/entrants';
import type { Entrant } from '../../tournaments/entries/entries.queries';
import { deleteEntries } from '../../tournaments/entries/entry-store';
import { setSides, type SideChange, type WantedSides } from '../../tournaments/teams/set-sides';
import { loadTeamHistory, playersIn, type TeamDetails } from '../../tournaments/teams/team-log';
import type { TeamsUndoneDto } from '../../tournaments/teams/teams.dto';
import { loadTournament } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import { selectTakingPart, selectUnusedGuests } from './undoing-teams.queries';

@Injectable()
export class UndoingTeamsService {
  constructor(private readonly writes: ClubWrites) {}

  undo(access: ClubAccess, id: string, changeId: string): Promise<TeamsUndoneDto> {
    return this.writes.run(access, (db) => undoTeamsWithin(db, access, id, changeId));
  }
}

/** Works from the log, and takes back what still stands as the change left it. `db` holds the club's lock. */
export async function undoTeamsWithin(
  db: Db,
  access: ClubAccess,
  id: string,
  changeId: string,
): Promise<Outcome<TeamsUndoneDto>> {
  const tournament = await loadTournament(db, id);
  const { clubId } = tournament;
  const { latest } = await loadTeamHistory(db, tournament);
  if (latest?.changeId !== changeId) {
    const detail = 'That is not the latest change that can be undone. Look at the teams again.';
    throw Problem.conflict('teams-changed', detail);
  }
  const logged = await db.findOneByOrFail(LogEntry, { clubId, version: latest.version });
  const done = logged.details as TeamDetails;

  const before = await loadEntrants(db, id);
  const { wanted, editedSince } = sidesBefore(before, done.moves);
  const moves = await setSides(db, tournament, before, wanted);

  const entered = before.filter(({ playerId }) => done.entered?.includes(playerId));
  const removed = await removeUnused(db, access, tournament, entered);
  const guests = await selectUnusedGuests(db, { playerIds: done.newGuests ?? [] });
  const guestIds = guests.map((guest) => guest.id);
  await deletePlayers(db, guestIds);
  const returning = await findVisiblePlayers(db, clubId, done.removed ?? []);
  const entries = returning.map((player) => ({ playerId: player.id }));
  const returned = await enterPlayers(db, await loadTournament(db, id), entries);

  const nameIfStaying = ({ playerId, name }: Entrant): string[] =>
    removed.includes(playerId) ? [] : [name];
  const details = {
    moves: moves.filter(({ who }) => !removed.includes(who)),
    ...(returned.length > 0 && { entered: returned }),
    ...(removed.length > 0 && { removed }),
  };
  return {
    answer: {
      removedEntries: removed.length,
      removedGuests: guests.length,
      stillEntered: entered.flatMap(nameIfStaying),
      editedSince: editedSince.flatMap(nameIfStaying),
    },
    change: {
      action: 'teams.undone',
      ...inTournament(tournament),
      changeId,
      playerIds: difference(playersIn(details), guestIds),
      details,
    },
  };
}

function sidesBefore(
  entrants: Entrant[],
  moves: SideChange[],
): { wanted: WantedSides[]; editedSince: Entrant[] } {
  const byId = new Map(entrants.map((entrant) => [entrant.playerId, entrant]));
  const wanted: WantedSides[] = [];
  const editedSince: Entrant[] = [];
  for (const { who, team, club } of moves) {
    const now = byId.get(who);
    if (!now) continue;
    const isEdited = (team && team.to !== now.team) || (club && club.to !== now.club);
    if (isEdited) editedSince.push(now);
    else wanted.push({ playerId: who, team: team?.from, club: club?.from });
  }
  return { wanted, editedSince };
}

/** Gives the ids of those who went: all but those who have a result of any kind, or have paid. */
async function removeUnused(
  db: Db,
  access: ClubAccess,
  { id, adjustments, spotPrizes, away }: Tournament,
  entrants: Entrant[],
): Promise<string[]> {
  const playerIds = entrants.map(({ playerId }) => playerId);
  if (playerIds.length === 0) return [];
  const which = { tournamentId: id, playerIds };
  await voidUnplayedPads(db, access, which, 'One of its players was removed.');
  const takingPart = await selectTakingPart(db, { id, playerIds });
  const named = [...takingPart, ...adjustments, ...(away?.placings ?? [])];
  const going = difference(playerIds, [
    ...named.flatMap(({ playerId }) => playerId ?? []),
    ...spotPrizes.flatMap((prize) => prize.playerIds),
  ]);
  await deleteEntries(db, id, going);
  return going;
}
