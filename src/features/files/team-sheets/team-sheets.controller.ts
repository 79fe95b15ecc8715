import { Controller, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { TakesFile, Uploaded, type Upload } from '../../../platform/server/uploads';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { TeamSheetChoicesDto, TeamSheetQueryDto, TeamSheetReportDto } from './team-sheets.dto';
import { TeamSheetsService } from './team-sheets.service';

@ApiTags('Imports')
@Controller('tournaments/:tournamentId/imports/entries')
export class TeamSheetsController {
  constructor(private readonly sheets: TeamSheetsService) {}

  /** Enter a team sheet of Name, Team and Club: all of it, or nothing. Names that the roster lacks become guests. */
  @Post()
  @Allow('run-tournament')
  @TakesFile(TeamSheetChoicesDto)
  @HttpCode(200)
  run(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @Uploaded(TeamSheetChoicesDto) upload: Upload<TeamSheetChoicesDto>,
    @Query() query: TeamSheetQueryDto,
  ): Promise<TeamSheetReportDto> {
    return this.sheets.run(access, tournamentId, { ...upload, query });
  }
}
