import { Injectable } from '@nestjs/common';
import { Database, type Db } from '../../../platform/database/database';
import { paginateLoaded } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { Problem } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayer } from '../../players/player-store';
import { loadTournament } from '../tournament-store';
import { loadSignUps } from './sign-up-answers';
import { refuseAbsentHost, refuseLateUndo, refuseMembersGuest } from './sign-up-limits';
import type { SignUpList } from './sign-up-list';
import { signUpIn, SignUpWrites, type ListChange } from './sign-up-writes';
import type { SignUp } from './sign-up.entity';
import type { NewGuestDto, SignUpDto, SignUpPageDto } from './sign-ups.dto';

/** What members do with a list, by its link or signed in. Any of them can do it for any other. */
@Injectable()
export class SignUpsService {
  constructor(
    private readonly database: Database,
    private readonly writes: SignUpWrites,
  ) {}

  async list(tournamentId: string, query: PageQueryDto): Promise<SignUpPageDto> {
    const { db } = this.database;
    return paginateLoaded(await loadSignUps(db, await loadTournament(db, tournamentId)), query);
  }

  async signUp(access: ClubAccess, tournamentId: string, playerId: string): Promise<SignUpDto> {
    const [signUp] = await this.writes.run(access, tournamentId, async (editing) => {
      const { db, list, isLimited } = editing;
      const { row, isNew } = list.join({ playerId, guestName: null, hostId: null });
      if (!isNew) return { answer: [row], change: null };

      if (isLimited) await refuseFormerMember(db, access, playerId);
      else await loadPlayer(db, access, playerId);
      return { answer: [row], change: { action: 'sign-up.created', rows: [row] } };
    });
    return signUp!;
  }

  async addGuest(access: ClubAccess, tournamentId: string, guest: NewGuestDto): Promise<SignUpDto> {
    const [signUp] = await this.writes.run(access, tournamentId, ({ list, isLimited }) => {
      const { name, guestOf } = guest;
      refuseAbsentHost(list, guestOf);
      const { row, isNew } = list.join({ playerId: null, guestName: name, hostId: guestOf });
      if (!isNew) return { answer: [row], change: null };

      if (isLimited) refuseMembersGuest(list, row);
      return { answer: [row], change: { action: 'sign-up.created', rows: [row] } };
    });
    return signUp!;
  }

  async dropPlayer(access: ClubAccess, tournamentId: string, playerId: string): Promise<void> {
    await this.writes.run(access, tournamentId, async ({ db, list }) => {
      await loadPlayer(db, access, playerId);
      return { answer: [], change: drop(list, list.ofPlayer(playerId)) };
    });
  }

  async dropGuest(access: ClubAccess, tournamentId: string, id: string): Promise<void> {
    await this.writes.run(access, tournamentId, ({ list }) => {
      return { answer: [], change: drop(list, signUpIn(list, id)) };
    });
  }

  async restore(access: ClubAccess, tournamentId: string, id: string): Promise<SignUpDto> {
    const [signUp] = await this.writes.run(access, tournamentId, async (editing) => {
      const { db, list, isLimited } = editing;
      const row = signUpIn(list, id);
      if (!row.droppedAt) return { answer: [row], change: null };

      if (isLimited) refuseLateUndo(row);
      const guests = list.restore(row);
      if (isLimited && row.playerId) await refuseFormerMember(db, access, row.playerId);
      if (isLimited) refuseMembersGuest(list, row);
      return { answer: [row], change: { action: 'sign-up.restored', rows: [row, ...guests] } };
    });
    return signUp!;
  }
}

function drop(list: SignUpList, row: SignUp | undefined): ListChange | null {
  if (!row || row.droppedAt) return null;
  return { action: 'sign-up.dropped', rows: [row, ...list.drop(row, new Date())] };
}

async function refuseFormerMember(db: Db, access: ClubAccess, playerId: string): Promise<void> {
  const { name, left, anonymised } = await loadPlayer(db, access, playerId);
  if (!left && !anonymised) return;
  throw Problem.conflict('has-left', `${name} has left the club. The secretary can sign them up.`);
}
