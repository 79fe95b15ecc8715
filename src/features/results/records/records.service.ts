import { Injectable } from '@nestjs/common';
import type { ClubAccess } from '../../identity/access/club-access';
import { ClubHistories } from '../club-history/club-histories';
import { ResultsReader } from '../standings/results-reader';
import { honoursOf } from './honours';
import { loadHeadToHead, loadRecords } from './player-records';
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

  headToHead(access: ClubAccess, playerId: string, rivalId: string): Promise<HeadToHeadDto> {
    return this.reader.snapshot(access.club.id, (db) =>
      loadHeadToHead(db, access, playerId, rivalId),
    );
  }
}
