import { Controller, Delete, Get, HttpCode, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DeleteQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { SharedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { NightCashDto, SeasonCashDto } from './sheets.dto';
import { SheetsService } from './sheets.service';

@ApiTags('Cash')
@Controller()
export class SheetsController {
  constructor(private readonly sheets: SheetsService) {}

  /** Read a night's cash sheet: who has paid, the prizes, and the totals. */
  @Get('tournaments/:tournamentId/cash')
  @Allow('check-in')
  @SharedRead()
  ofTournament(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
  ): Promise<NightCashDto> {
    return this.sheets.ofTournament(access, id);
  }

  /** Delete a night's cash sheet. One that holds money needs `force`. */
  @Delete('tournaments/:tournamentId/cash')
  @Allow('run')
  @HttpCode(204)
  remove(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Query() { force }: DeleteQueryDto,
  ): Promise<void> {
    return this.sheets.remove(access, id, force);
  }

  /** Read a season's cash sheet: its nights' totals, and what is still owed. */
  @Get('seasons/:seasonId/cash')
  @Allow('run')
  ofSeason(@Access() access: ClubAccess, @IdParam('season') id: string): Promise<SeasonCashDto> {
    return this.sheets.ofSeason(access, id);
  }
}
