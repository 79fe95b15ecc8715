import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import { Database } from '../../../platform/database/database';
import { paginateLoaded } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { findVisiblePlayers } from '../../players/player-store';
import { loadDroppedSignUps } from './sign-up-answers';
import { refuseAbsentHost } from './sign-up-limits';
import { signUpIn, SignUpWrites } from './sign-up-writes';
import type { DroppedSignUpPageDto, NewSignUpDto, SignUpDto, SignUpPageDto } from './sign-ups.dto';

/** What only those who check people in do with a list. */
@Injectable()
export class SignUpDeskService {
  constructor(
    private readonly database: Database,
    private readonly writes: SignUpWrites,
  ) {}

  async listDropped(tournamentId: string, query: PageQueryDto): Promise<DroppedSignUpPageDto> {
    return paginateLoaded(await loadDroppedSignUps(this.database.db, tournamentId), query);
  }

  async addMany(
    access: ClubAccess,
    tournamentId: string,
    asked: NewSignUpDto[],
  ): Promise<SignUpPageDto> {
    const items = await this.writes.run(access, tournamentId, async ({ db, list }) => {
      const ids = compact(asked.map(({ playerId }) => playerId));
      const roster = await findVisiblePlayers(db, access.club.id, ids);
      refuseIfAny(faultsIn(asked, new Set(roster.map(({ id }) => id))));

      const joined = asked.map(({ playerId = null, name = null, guestOf = null }) =>
        list.join({ playerId, guestName: name, hostId: guestOf }),
      );
      for (const { guestOf } of asked) if (guestOf) refuseAbsentHost(list, guestOf);
      const rows = joined.filter(({ isNew }) => isNew).map(({ row }) => row);
      return {
        answer: joined.map(({ row }) => row),
        change: rows.length > 0 ? { action: 'sign-up.created', rows } : null,
      };
    });
    return { items, next: null };
  }

  async restoreMany(
    access: ClubAccess,
    tournamentId: string,
    ids: string[],
  ): Promise<SignUpPageDto> {
    const items = await this.writes.run(access, tournamentId, ({ list }) => {
      const asked = ids.map((id) => signUpIn(list, id));
      const rows = asked.flatMap((row) => (row.droppedAt ? [row, ...list.restore(row)] : []));
      return {
        answer: asked,
        change: rows.length > 0 ? { action: 'sign-up.restored', rows } : null,
      };
    });
    return { items, next: null };
  }

  async rename(
    access: ClubAccess,
    tournamentId: string,
    id: string,
    name: string,
  ): Promise<SignUpDto> {
    const [signUp] = await this.writes.run(access, tournamentId, ({ list }) => {
      const row = signUpIn(list, id);
      if (row.droppedAt) throw notOnList();
      if (row.playerId) {
        throw Problem.conflict('on-roster', 'This name is on the roster. Change it there.');
      }
      if (row.guestName === name) return { answer: [row], change: null };

      row.guestName = name;
      return { answer: [row], change: { action: 'sign-up.renamed', rows: [row] } };
    });
    return signUp!;
  }

  async move(
    access: ClubAccess,
    tournamentId: string,
    id: string,
    place: number,
  ): Promise<SignUpDto> {
    const [signUp] = await this.writes.run(access, tournamentId, ({ list }) => {
      const row = signUpIn(list, id);
      if (row.droppedAt) throw notOnList();
      const { active } = list;
      const [from, to] = [active.indexOf(row) + 1, Math.min(place, active.length)];
      if (from === to) return { answer: [row], change: null };

      list.move(row, to);
      const details = { place: { from, to } };
      return { answer: [row], change: { action: 'sign-up.moved', rows: [row], details } };
    });
    return signUp!;
  }
}

function notOnList(): Problem {
  return Problem.conflict('dropped-out', 'They have dropped out. Put them back on the list first.');
}

function faultsIn(asked: NewSignUpDto[], rosterIds: Set<string>): RequestFault[] {
  return asked.flatMap(({ playerId, name, guestOf }, index) => {
    const fault = (field: string, detail: string): RequestFault[] => [
      { path: ['signUps', index, field], detail },
    ];
    if (!playerId === !name) return fault('name', "Give either a player, or a guest's name.");
    if (!playerId) return [];
    if (!rosterIds.has(playerId)) return fault('playerId', 'The club has no such player.');
    return playerId === guestOf ? fault('guestOf', 'Nobody is their own guest.') : [];
  });
}
