import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { CachedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { CategoryQueryDto, RaceDto, ShieldDto, StandingsDto } from './standings.dto';
import { StandingsService } from './standings.service';

@ApiTags('Standings')
@Controller()
export class StandingsController {
  constructor(private readonly standings: StandingsService) {}

  /** Read a tournament's standings. */
  @Get('tournaments/:tournamentId/standings')
  @Allow('read')
  @CachedRead()
  @ApiOkResponse({ type: StandingsDto })
  tournament(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
  ): Promise<StandingsDto> {
    return this.standings.ofTournament(access, id);
  }

  /** Read how the Shield stood after each tournament. */
  @Get('seasons/:seasonId/race')
  @Allow('read')
  @CachedRead({ takesQuery: true })
  @ApiOkResponse({ type: RaceDto })
  race(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Query() { category }: CategoryQueryDto,
  ): Promise<RaceDto> {
    return this.standings.race(access, id, category);
  }

  /** Read a season's Shield. */
  @Get('seasons/:seasonId/standings')
  @Allow('read')
  @CachedRead({ takesQuery: true })
  @ApiOkResponse({ type: ShieldDto })
  shield(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Query() { category }: CategoryQueryDto,
  ): Promise<ShieldDto> {
    return this.standings.shield(access, id, category);
  }
}
