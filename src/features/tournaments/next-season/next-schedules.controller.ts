import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { NextPeriodQueryDto, NextSchedulePageDto } from './next-schedules.dto';
import { NextSchedulesService } from './next-schedules.service';

@ApiTags('Seasons')
@Controller('seasons/:seasonId')
export class NextSchedulesController {
  constructor(private readonly schedules: NextSchedulesService) {}

  /** Say how the season's schedules would go on in a later season. Nothing is stored. */
  @Get('next-schedules')
  @Allow('run')
  list(
    @Access() access: ClubAccess,
    @IdParam('season') seasonId: string,
    @Query() query: NextPeriodQueryDto,
  ): Promise<NextSchedulePageDto> {
    return this.schedules.list(access, seasonId, query);
  }
}
