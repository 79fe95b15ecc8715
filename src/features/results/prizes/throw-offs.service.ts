import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit';
import {
  holdsFor,
  tieOf,
  type Contenders,
  type ThrowOff,
} from '../../../domain/ranking/throw-offs';
import { Database } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { inTournament, type Change } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { nameKey } from '../../players/name-keys';
import { loadResults, type Results } from '../../tournaments/play/results';
import { loadTournament, saveAwards } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { NewThrowOffDto, ThrowOffDto, ThrowOffPageDto } from './prizes.dto';

@Injectable()
export class ThrowOffsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async list(tournamentId: string): Promise<ThrowOffPageDto> {
    const held = await this.database.snapshot(async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      return tournament.throwOffs.length > 0
        ? (await loadResults(db, tournament)).heldThrowOffs
        : [];
    });
    return { items: held.map(toThrowOffDto), next: null };
  }

  record(access: ClubAccess, tournamentId: string, asked: NewThrowOffDto): Promise<ThrowOffDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const results = await loadResults(db, tournament);
      const contenders = contendersOf(asked, results);
      const tie = tieOf(contenders.order, results.ties[contenders.kind]);
      if (!tie) {
        throw Problem.conflict(
          'not-level',
          'A throw-off names all those on one result, and no others.',
        );
      }
      const throwOff = { id: randomUUID(), ...contenders, thrownFor: tie.result, stage: tie.stage };
      const replaced = results.heldThrowOffs.filter((each) => holdsFor(each, tie));
      tournament.throwOffs = [...difference(tournament.throwOffs, replaced), throwOff];
      await saveAwards(db, tournament);
      const change = changeOf('throw-off.recorded', tournament, throwOff);
      return { answer: toThrowOffDto(throwOff), change };
    });
  }

  remove(access: ClubAccess, tournamentId: string, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const { heldThrowOffs } = await loadResults(db, tournament);
      const throwOff = found(
        heldThrowOffs.find((each) => each.id === id),
        'throw-off',
      );
      tournament.throwOffs = tournament.throwOffs.filter((each) => each !== throwOff);
      await saveAwards(db, tournament);
      return {
        answer: undefined,
        change: changeOf('throw-off.deleted', tournament, throwOff),
      };
    });
  }
}

function contendersOf({ playerIds, teams }: NewThrowOffDto, results: Results): Contenders {
  if (playerIds && !teams) return { kind: 'players', order: playerIds };
  if (teams && !playerIds) {
    const spellings = new Map(results.teams.map(({ team }) => [nameKey(team), team]));
    return { kind: 'teams', order: teams.map((team) => spellings.get(nameKey(team)) ?? team) };
  }
  throw Problem.invalid([
    { path: [], detail: 'A throw-off is either between players or between teams.' },
  ]);
}

function toThrowOffDto({ id, kind, order, stage }: ThrowOff): ThrowOffDto {
  const contenders = kind === 'players' ? { playerIds: order } : { teams: order };
  return { id, ...contenders, stage: stage || undefined };
}

function changeOf(
  action: 'throw-off.recorded' | 'throw-off.deleted',
  tournament: Tournament,
  throwOff: ThrowOff,
): Change {
  const { playerIds, teams } = toThrowOffDto(throwOff);
  return { action, ...inTournament(tournament), playerIds, details: teams && { teams } };
}
