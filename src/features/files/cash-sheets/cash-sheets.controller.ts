import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { GivesFile } from '../../../platform/server/file-routes';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Output } from '../export/downloads';
import { PaperQueryDto } from '../export/exports.dto';
import { endingIn, Format } from '../export/route-formats';
import { CashSheetsService } from './cash-sheets.service';

const FORMATS = ['xlsx', 'pdf'] as const;

@ApiTags('Cash')
@Controller()
export class CashSheetsController {
  constructor(private readonly sheets: CashSheetsService) {}

  /** Download a night's cash sheet. */
  @Get(endingIn('tournaments/:tournamentId/cash', FORMATS))
  @Allow('run')
  @GivesFile(...FORMATS)
  ofTournament(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Format() format: Output['format'],
    @Query() { paper }: PaperQueryDto,
  ): Promise<StreamableFile> {
    return this.sheets.ofTournament(access, id, { format, paper });
  }

  /** Download a season's cash sheet. The workbook adds every night's prizes and players. */
  @Get(endingIn('seasons/:seasonId/cash', FORMATS))
  @Allow('run')
  @GivesFile(...FORMATS)
  ofSeason(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Format() format: Output['format'],
    @Query() { paper }: PaperQueryDto,
  ): Promise<StreamableFile> {
    return this.sheets.ofSeason(access, id, { format, paper });
  }
}
