import { Controller, Get, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { IdParam } from '../../../platform/http/path-parameters';
import { todayAt } from '../../clubs/today';
import { Access } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { AllowCachedRead, CachedReads } from '../standings/cached-reads';
import { loadHonours } from './honours';
import { loadHeadToHead, loadRecords } from './player-records';
import { HeadToHeadDto, HonoursDto, PlayerRecordsDto, WallDto } from './records.dto';
import { loadWall } from './wall-of-honour';

@ApiTags('Records')
@Controller()
export class RecordsController {
  constructor(private readonly reads: CachedReads) {}

  /** Read the honours board: each Shield's and each trophy's winners, by year. */
  @Get('clubs/:slug/honours')
  @AllowCachedRead()
  @ApiOkResponse({ type: HonoursDto })
  honours(@Access() access: ClubAccess, @Res() reply: FastifyReply): Promise<void> {
    const [{ id }, today] = [access.club, todayAt(access.club)];
    return this.reads.sendBuilt(access, reply, (reader) => loadHonours(reader, id, today), today);
  }

  /** Read the Wall of Honour: the highest and the lowest single games under `stc`. */
  @Get('clubs/:slug/wall')
  @AllowCachedRead()
  @ApiOkResponse({ type: WallDto })
  wall(@Access() access: ClubAccess, @Res() reply: FastifyReply): Promise<void> {
    return this.reads.send(access, reply, (db) => loadWall(db, access));
  }

  /** Read a player's figures and form, for each rule set apart. */
  @Get('players/:playerId/records')
  @AllowCachedRead()
  @ApiOkResponse({ type: PlayerRecordsDto })
  player(
    @Access() access: ClubAccess,
    @IdParam('player') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.send(access, reply, (db) => loadRecords(db, access, id));
  }

  /** Read how a player has fared against another. */
  @Get('players/:playerId/versus/:rivalId')
  @AllowCachedRead()
  @ApiOkResponse({ type: HeadToHeadDto })
  versus(
    @Access() access: ClubAccess,
    @IdParam('player') id: string,
    @IdParam('rival') rivalId: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.send(access, reply, (db) => loadHeadToHead(db, access, id, rivalId));
  }
}
