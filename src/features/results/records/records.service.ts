import { Injectable } from '@nestjs/common';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { ResultsReader } from '../standings/results-reader';
import { loadHonours } from './honours';
import { loadHeadToHead, loadRecords } from './player-records';
import type { HeadToHeadDto, HonoursDto, PlayerRecordsDto, WallDto } from './records.dto';
import { loadWall } from './wall-of-honour';

@Injectable()
export class RecordsService {
  constructor(private readonly reader: ResultsReader) {}

  honours({ club }: ClubAccess): Promise<HonoursDto> {
    return loadHonours(this.reader, club.id, todayAt(club));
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
