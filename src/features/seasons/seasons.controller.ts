import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../platform/http/page.dto';
import { IdParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../identity/access/allow.decorator';
import type { ClubAccess } from '../identity/access/club-access';
import {
  EditSeasonDto,
  NewSeasonDto,
  NewSeasonQueryDto,
  SeasonDto,
  SeasonPageDto,
} from './seasons.dto';
import { SeasonsService } from './seasons.service';

@ApiTags('Seasons')
@Controller()
export class SeasonsController {
  constructor(private readonly seasons: SeasonsService) {}

  /** Make a season, with the rule of its Shield. */
  @Post('clubs/:slug/seasons')
  @Allow('run')
  create(
    @Access() access: ClubAccess,
    @Query() query: NewSeasonQueryDto,
    @Body() body: NewSeasonDto,
  ): Promise<SeasonDto> {
    return this.seasons.create(access, body, query.force);
  }

  /** List the seasons, the latest first. */
  @Get('clubs/:slug/seasons')
  @Allow('read')
  list(@Access() access: ClubAccess, @Query() query: PageQueryDto): Promise<SeasonPageDto> {
    return this.seasons.list(access, query);
  }

  /** Read a season. */
  @Get('seasons/:seasonId')
  @Allow('read')
  read(@IdParam('season') id: string): Promise<SeasonDto> {
    return this.seasons.read(id);
  }

  /** Edit a season. */
  @Patch('seasons/:seasonId')
  @Allow('run')
  edit(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Body() body: EditSeasonDto,
  ): Promise<SeasonDto> {
    return this.seasons.edit(access, id, body);
  }
}
