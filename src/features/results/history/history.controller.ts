import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { CachedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { AllTimeRecordsDto } from './all-time.dto';
import { CareerDto } from './career.dto';
import { HistoryService } from './history.service';
import { ClubHomeDto, NightsDto } from './nights.dto';

@ApiTags('Records')
@Controller()
export class HistoryController {
  constructor(private readonly history: HistoryService) {}

  /** Read what is on today and next, the last podium and the Shield's leaders. */
  @Get('clubs/:slug/home')
  @Allow('read')
  @CachedRead({ changesDaily: true })
  @ApiOkResponse({ type: ClubHomeDto })
  home(@Access() access: ClubAccess): Promise<ClubHomeDto> {
    return this.history.home(access);
  }

  /** Read every tournament, with its winners and its turnout. */
  @Get('clubs/:slug/nights')
  @Allow('read')
  @CachedRead()
  @ApiOkResponse({ type: NightsDto })
  nights(@Access() access: ClubAccess): Promise<NightsDto> {
    return this.history.nights(access);
  }

  /** Read the club's all-time records. */
  @Get('clubs/:slug/records')
  @Allow('read')
  @CachedRead({ changesDaily: true })
  @ApiOkResponse({ type: AllTimeRecordsDto })
  records(@Access() access: ClubAccess): Promise<AllTimeRecordsDto> {
    return this.history.records(access);
  }

  /** Read a player's Shield places, trophies and tournaments, with every card. */
  @Get('players/:playerId/career')
  @Allow('read')
  @CachedRead({ changesDaily: true })
  @ApiOkResponse({ type: CareerDto })
  career(@Access() access: ClubAccess, @IdParam('player') id: string): Promise<CareerDto> {
    return this.history.career(access, id);
  }
}
