import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import type { Action } from '../../clubs/log/actions';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { may } from '../../identity/access/roles';
import { loadTournament } from '../tournament-store';
import { loadSignUps } from './sign-up-answers';
import { countMembersChange, refuseIfPast, refuseIfShut, refuseIfTooLong } from './sign-up-limits';
import type { SignUpList } from './sign-up-list';
import { editSignUps } from './sign-up-store';
import type { SignUp } from './sign-up.entity';
import type { SignUpDto } from './sign-ups.dto';

export interface ListChange {
  action: Extract<Action, `sign-up.${string}`>;
  /** The first is the one that was asked for, and any others are its guests or came in one request. */
  rows: SignUp[];
  details?: object;
}

interface ListEdit {
  /** The sign-ups to answer with. */
  answer: SignUp[];
  change: ListChange | null;
}

interface Editing {
  db: Db;
  list: SignUpList;
  /** The caller may not check people in, and so is held to the members' limits. */
  isLimited: boolean;
}

/** What every write to a list shares: the tournament must still be to come, and the change is logged. */
@Injectable()
export class SignUpWrites {
  constructor(private readonly writes: ClubWrites) {}

  run(
    access: ClubAccess,
    tournamentId: string,
    edit: (editing: Editing) => ListEdit | Promise<ListEdit>,
  ): Promise<SignUpDto[]> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const isLimited = !may(access.role, 'check-in');
      refuseIfShut(tournament);
      // Play can pass midnight, and the door still needs its list.
      if (isLimited) refuseIfPast(tournament, access.club);

      const { answer, change } = await editSignUps(db, tournamentId, async (list) => {
        const edited = await edit({ db, list, isLimited });
        refuseIfTooLong(list);
        if (isLimited && edited.change) countMembersChange(list, edited.change.rows[0]!);
        return edited;
      });
      const ids = new Set(answer.map(({ id }) => id));
      return {
        answer: (await loadSignUps(db, tournament)).filter(({ id }) => ids.has(id)),
        change: change && { ...inTournament(tournament), ...toLogged(change), leavesResults: true },
      };
    });
  }
}

export function signUpIn(list: SignUpList, id: string): SignUp {
  return found(
    list.rows.find((row) => row.id === id),
    'sign-up',
  );
}

interface Logged extends Pick<ListChange, 'action' | 'details'> {
  players: number;
  guests: number;
  playerIds: string[];
}

/** Guests are named by id, so that a rude name leaves the log when it is corrected. */
function toLogged({ action, rows, details }: ListChange): Logged {
  const playerIds = compact(rows.map(({ playerId }) => playerId));
  const guestIds = rows.filter(({ playerId }) => !playerId).map(({ id }) => id);
  const whose =
    rows.length === 1 ? { guest: guestIds[0], guestOf: rows[0]!.hostId } : { guests: guestIds };
  return {
    action,
    players: playerIds.length,
    guests: guestIds.length,
    playerIds,
    details: guestIds.length > 0 ? { ...whose, ...details } : details,
  };
}
