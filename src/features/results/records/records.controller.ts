import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { CachedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { HeadToHeadDto, HonoursDto, PlayerRecordsDto, WallDto } from './records.dto';
import { RecordsService } from './records.service';

@ApiTags('Records')
@Controller()
export class RecordsController {
  constructor(private readonly records: RecordsService) {}

  /** Read the honours board: each Shield's and each trophy's winners, by year. */
  @Get('clubs/:slug/honours')
  @Allow('read')
  @CachedRead({ changesDaily: true })
  @ApiOkResponse({ type: HonoursDto })
  honours(@Access() access: ClubAccess): Promise<HonoursDto> {
    return this.records.honours(access);
  }

  /** Read the Wall of Honour: the highest and the lowest single games under `stc`. */
  @Get('clubs/:slug/wall')
  @Allow('read')
  @CachedRead()
  @ApiOkResponse({ type: WallDto })
  wall(@Access() access: ClubAccess): Promise<WallDto> {
    return this.records.wall(access);
  }

  /** Read a player's figures and form, for each rule set apart. */
  @Get('players/:playerId/records')
  @Allow('read')
  @CachedRead()
  @ApiOkResponse({ type: PlayerRecordsDto })
  player(@Access() access: ClubAccess, @IdParam('player') id: string): Promise<PlayerRecordsDto> {
    return this.records.ofPlayer(access, id);
  }

  /** Read how a player has fared against another. */
  @Get('players/:playerId/versus/:rivalId')
  @Allow('read')
  @CachedRead()
  @ApiOkResponse({ type: HeadToHeadDto })
  versus(
    @Access() access: ClubAccess,
    @IdParam('player') id: string,
    @IdParam('rival') rivalId: string,
  ): Promise<HeadToHeadDto> {
    return this.records.headToHead(access, id, rivalId);
  }
}
