import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import {
  DryRunQueryDto,
  EditScheduleDto,
  ScheduleChangeDto,
  ScheduledDto,
  ScheduleDto,
  SchedulePageDto,
  ScheduleQueryDto,
  TakeInDto,
  TakenInDto,
} from './schedule.dto';
import { ScheduleService } from './schedule.service';
import { TakeInService } from './take-in.service';

@ApiTags('Seasons')
@Controller('seasons/:seasonId')
export class ScheduleController {
  constructor(
    private readonly schedules: ScheduleService,
    private readonly takingIn: TakeInService,
  ) {}

  /** Make a tournament for each day of a rule within the season. Asked twice, it adds none. */
  @Post('schedule')
  @Allow('run')
  add(
    @Access() access: ClubAccess,
    @IdParam('season') seasonId: string,
    @Query() query: DryRunQueryDto,
    @Body() body: ScheduleDto,
  ): Promise<ScheduledDto> {
    return this.schedules.add(access, { seasonId, ...query }, body);
  }

  /** List the season's schedules that have a night still to play. */
  @Get('schedule')
  @Allow('run')
  list(@IdParam('season') seasonId: string): Promise<SchedulePageDto> {
    return this.schedules.list(seasonId);
  }

  /** Change a schedule. Played nights stay as they are, and each other keeps a time, venue, notes or places of its own. */
  @Patch('schedule')
  @Allow('run')
  edit(
    @Access() access: ClubAccess,
    @IdParam('season') seasonId: string,
    @Query() query: ScheduleQueryDto,
    @Body() body: EditScheduleDto,
  ): Promise<ScheduleChangeDto> {
    return this.schedules.edit(access, { seasonId, ...query }, body);
  }

  /** Delete a schedule's tournaments, but for those that have begun. */
  @Delete('schedule')
  @Allow('run')
  remove(
    @Access() access: ClubAccess,
    @IdParam('season') seasonId: string,
    @Query() query: ScheduleQueryDto,
  ): Promise<ScheduleChangeDto> {
    return this.schedules.remove(access, { seasonId, ...query });
  }

  /** Take into the season tournaments that lie in its dates, and have no season. */
  @Post('tournaments')
  @Allow('run')
  @HttpCode(200)
  takeIn(
    @Access() access: ClubAccess,
    @IdParam('season') seasonId: string,
    @Body() body: TakeInDto,
  ): Promise<TakenInDto> {
    return this.takingIn.takeIn(access, seasonId, body.tournamentIds);
  }
}
