import { Injectable } from '@nestjs/common';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayer } from '../../players/player-store';
import { ClubHistories } from '../club-history/club-histories';
import { nightsOf } from '../history/career';
import { selectCareerCards } from '../history/history.queries';
import { ResultsReader } from '../standings/results-reader';
import { honoursOf } from './honours';
import { meetingsOf } from './meetings';
import { loadRecords } from './player-records';
import type { HeadToHeadDto, HonoursDto, PlayerRecordsDto, WallDto } from './records.dto';
import { loadWall } from './wall-of-honour';

@Injectable()
export class RecordsService {
  constructor(
    private readonly reader: ResultsReader,
    private readonly histories: ClubHistories,
  ) {}

  async honours(access: ClubAccess): Promise<HonoursDto> {
    return honoursOf(await this.histories.read(access));
  }

  wall(access: ClubAccess): Promise<WallDto> {
    return this.reader.snapshot(access.club.id, (db) => loadWall(db, access));
  }

  ofPlayer(access: ClubAccess, playerId: string): Promise<PlayerRecordsDto> {
    return this.reader.snapshot(access.club.id, (db) => loadRecords(db, access, playerId));
  }

  async headToHead(access: ClubAccess, playerId: string, rivalId: string): Promise<HeadToHeadDto> {
    const [history, { player, rival, own, theirs }] = await this.histories.readWith(
      access,
      async (db) => ({
        player: { playerId, name: (await loadPlayer(db, access, playerId)).name },
        rival: { playerId: rivalId, name: (await loadPlayer(db, access, rivalId)).name },
        own: await selectCareerCards(db, { playerId }),
        theirs: await selectCareerCards(db, { playerId: rivalId }),
      }),
    );
    const meetings = meetingsOf(
      nightsOf(history, playerId, own),
      nightsOf(history, rivalId, theirs),
    );
    return { player, rival, meetings };
  }
}
