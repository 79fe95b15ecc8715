import { Injectable } from '@nestjs/common';
import { union } from 'es-toolkit';
import { forEachInSlices } from '../../../platform/threads/in-slices';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { ClubHistories } from '../../results/club-history/club-histories';
import type { RosterAttendanceDto } from './attendance.dto';
import { selectExpected } from './attendance.queries';

@Injectable()
export class AttendanceService {
  constructor(private readonly histories: ClubHistories) {}

  async read(access: ClubAccess): Promise<RosterAttendanceDto> {
    const [history, expected] = await this.histories.readWith(access, (db) =>
      selectExpected(db, { clubId: access.club.id, today: todayAt(access.club) }),
    );
    const lastPlayed = new Map<string, string>();
    await forEachInSlices(history.tournaments, ({ summary, players }) => {
      for (const { playerId } of players) lastPlayed.set(playerId, summary.date);
    });
    const coming = new Map(expected.map(({ playerId, nights }) => [playerId, nights]));
    return {
      players: union([...lastPlayed.keys()], [...coming.keys()]).map((playerId) => ({
        playerId,
        lastPlayed: lastPlayed.get(playerId) ?? null,
        comingNights: coming.get(playerId) ?? [],
      })),
    };
  }
}
