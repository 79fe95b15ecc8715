import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { pick, range } from 'es-toolkit';
import { commonestTeamSize } from '../../../domain/ranking/team-standings';
import { drawLots, type Lot } from '../../../domain/teams/lots';
import { Database, type Db } from '../../../platform/database/database';
import { Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import type { Outcome } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { nameKey } from '../../players/name-keys';
import { loadEntrants, NOT_ENTERED } from '../entries/entrants';
import type { Entrant } from '../entries/entries.queries';
import { MOST_SEED } from '../seating/seating.dto';
import { loadOpenTournament, loadTournament } from '../tournament-store';
import { setSides } from './set-sides';
import { loadTeamHistory, teamsOutcome } from './team-log';
import type {
  DrawnLotsDto,
  EditTeamDto,
  LotsDto,
  TeamMoveDto,
  TeamsChangedDto,
  TeamsStateDto,
} from './teams.dto';

@Injectable()
export class TeamsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async read(id: string): Promise<TeamsStateDto> {
    const { db } = this.database;
    const tournament = await loadTournament(db, id);
    const { latest, isChangedSinceDraw } = await loadTeamHistory(db, tournament);
    const teams = (await loadEntrants(db, id)).map(({ team }) => team);
    return {
      teamSize: tournament.teamSize ?? commonestTeamSize(teams),
      latest: latest && pick(latest, ['changeId', 'how', 'by']),
      isChangedSinceDraw,
    };
  }

  move(access: ClubAccess, id: string, moves: TeamMoveDto[]): Promise<TeamsChangedDto> {
    return this.writes.run(access, (db) => moveWithin(db, id, moves));
  }

  edit(access: ClubAccess, id: string, edit: EditTeamDto): Promise<TeamsChangedDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      const entrants = await loadEntrants(db, id);
      const members = entrants.filter(({ team }) => isSameTeam(team, edit.team));
      if (members.length === 0) {
        throw Problem.conflict('teams-changed', `There is no team called ${edit.team} now.`);
      }
      const { name, club } = edit;
      if (name && !isSameTeam(name, edit.team) && entrants.some((e) => isSameTeam(e.team, name))) {
        throw Problem.conflict('name-taken', `There is a team called ${name} already.`);
      }
      const wanted = members.map(({ playerId }) => ({ playerId, team: name, club }));
      const moves = await setSides(db, tournament, entrants, wanted);
      return teamsOutcome(tournament, { how: 'renamed' }, { moves });
    });
  }

  drawLots(access: ClubAccess, id: string, asked: LotsDto): Promise<DrawnLotsDto> {
    const { playerIds, seed = randomInt(MOST_SEED) } = asked;
    const lot = lotOf(asked);
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, id);
      const entrants = await loadEntrants(db, id);
      refuseIfAny(listFaults(entrants, playerIds ?? [], (index) => ['playerIds', index]));
      const chosen = new Set(playerIds ?? entrants.map(({ playerId }) => playerId));
      const drawn = entrants.filter(({ playerId, lastGame }) => {
        return playerIds ? chosen.has(playerId) : lastGame === null;
      });
      const others = entrants.filter(({ playerId, team }) => team && !chosen.has(playerId));
      const teams = drawLots(drawn, lot, seed);
      if (teams.length < (others.length > 0 ? 1 : 2)) {
        const detail = `There are too few players for such teams: ${drawn.length} to draw from.`;
        throw Problem.conflict('too-few-players', detail);
      }

      const arePairs = asked.size === 2 && teams.every((team) => team.length === 2);
      const names = freeNames(arePairs ? 'Pair' : 'Team', teams.length, others);
      const teamOf = new Map(
        teams.flatMap((team, index) => team.map(({ playerId }) => [playerId, names[index]!])),
      );
      const wanted = [...chosen].map((playerId) => {
        return { playerId, team: teamOf.get(playerId) ?? null };
      });
      const moves = await setSides(db, tournament, entrants, wanted);
      const { answer, change } = teamsOutcome(tournament, { how: 'lots', seed }, { moves });
      return { answer: { ...answer, seed, sizes: teams.map((team) => team.length) }, change };
    });
  }
}

/** `db` holds the club's lock. */
export async function moveWithin(
  db: Db,
  id: string,
  asked: TeamMoveDto[],
): Promise<Outcome<TeamsChangedDto>> {
  const tournament = await loadTournament(db, id);
  const entrants = await loadEntrants(db, id);
  const ids = asked.map(({ playerId }) => playerId);
  refuseIfAny(listFaults(entrants, ids, (index) => ['moves', index, 'playerId']));
  refuseIfMovedSince(entrants, asked);
  const moves = await setSides(db, tournament, entrants, asked);
  return teamsOutcome(tournament, { how: 'moved' }, { moves });
}

function isSameTeam(one: string | null = null, other: string | null = null): boolean {
  return nameKey(one ?? '') === nameKey(other ?? '');
}

function lotOf({ size, teams }: LotsDto): Lot {
  if (size && !teams) return { size };
  if (teams && !size) return { teams };
  throw Problem.invalidField(
    'size',
    'Give the size of a team or the number of teams: one of them.',
  );
}

function freeNames(noun: string, count: number, others: Entrant[]): string[] {
  const taken = new Set(others.map(({ team }) => nameKey(team!)));
  const names = range(1, count + taken.size + 1).map((number) => `${noun} ${number}`);
  return names.filter((name) => !taken.has(nameKey(name))).slice(0, count);
}

function listFaults(
  entrants: Entrant[],
  playerIds: string[],
  pathOf: (index: number) => RequestFault['path'],
): RequestFault[] {
  const names = new Map(entrants.map(({ playerId, name }) => [playerId, name]));
  return playerIds.flatMap((playerId, index) => {
    const [name, path] = [names.get(playerId), pathOf(index)];
    if (!name) return [{ path, detail: NOT_ENTERED }];
    const isRepeated = playerIds.indexOf(playerId) < index;
    return isRepeated ? [{ path, detail: `${name} is in the list twice.` }] : [];
  });
}

/** One who is where they are wanted is no obstacle, so a request can be sent again. */
function refuseIfMovedSince(entrants: Entrant[], asked: TeamMoveDto[]): void {
  const byId = new Map(entrants.map((entrant) => [entrant.playerId, entrant]));
  for (const { playerId, seenTeam, team = seenTeam } of asked) {
    const now = byId.get(playerId)!;
    if (seenTeam === undefined || [seenTeam, team].some((each) => isSameTeam(each, now.team)))
      continue;
    const detail = `${now.name} has been put in ${now.team ?? 'no team'} meanwhile. Nothing was changed.`;
    throw Problem.conflict('teams-changed', detail);
  }
}
