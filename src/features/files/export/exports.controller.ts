import { Controller, Get, HttpCode, Post, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { GivesFile } from '../../../platform/server/file-routes';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Output } from './downloads';
import {
  PadsQueryDto,
  PaperQueryDto,
  ResultsExportQueryDto,
  ShieldExportQueryDto,
  TemplateQueryDto,
} from './exports.dto';
import { ExportsService } from './exports.service';
import { PadPrintingService } from './pad-printing.service';
import { ResultsPrintingService } from './results-printing.service';
import { endingIn, Format } from './route-formats';

const SHEETS = ['csv', 'xlsx'] as const;
const ALL = [...SHEETS, 'pdf'] as const;

@ApiTags('Files')
@Controller()
export class ExportsController {
  constructor(
    private readonly exports: ExportsService,
    private readonly pads: PadPrintingService,
    private readonly printing: ResultsPrintingService,
  ) {}

  /** Download a tournament's standings. The PDF adds the podium, the prizes, the Shield and the next date. */
  @Get(endingIn('tournaments/:tournamentId/standings', ALL))
  @Allow('read')
  @GivesFile(...ALL)
  standings(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Format() format: Output['format'],
    @Query() { paper }: PaperQueryDto,
  ): Promise<StreamableFile> {
    return format === 'pdf'
      ? this.printing.results(access, id, paper)
      : this.exports.standings(access, id, format);
  }

  /** Download one event in full, for another club to import. It has no email, member number or note. */
  @Get(endingIn('tournaments/:tournamentId/results', SHEETS))
  @Allow('read')
  @GivesFile(...SHEETS)
  event(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Format() format: 'csv' | 'xlsx',
  ): Promise<StreamableFile> {
    return this.exports.event(access, id, format);
  }

  /** Download a season's Shield. */
  @Get(endingIn('seasons/:seasonId/standings', ALL))
  @Allow('read')
  @GivesFile(...ALL)
  shield(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Format() format: Output['format'],
    @Query() { paper, category }: ShieldExportQueryDto,
  ): Promise<StreamableFile> {
    return format === 'pdf'
      ? this.printing.shield(access, id, paper, category)
      : this.exports.shield(access, id, format, category);
  }

  /** Download the seating plan, by name and by table. */
  @Get('tournaments/:tournamentId/seating.pdf')
  @Allow('read')
  @GivesFile('pdf')
  seating(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Query() { paper }: PaperQueryDto,
  ): Promise<StreamableFile> {
    return this.exports.seating(access, id, paper);
  }

  /** Print score pads, each with a QR code for its table. Codes printed before keep working. */
  @Post('tournaments/:tournamentId/pads.pdf')
  @Allow('run')
  @GivesFile('pdf')
  @HttpCode(200)
  printPads(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Query() query: PadsQueryDto,
  ): Promise<StreamableFile> {
    return this.pads.print(access, id, query);
  }

  /** Download the roster, in the form that the import reads. */
  @Get(endingIn('clubs/:slug/players', SHEETS))
  @Allow('run')
  @GivesFile(...SHEETS)
  roster(@Access() access: ClubAccess, @Format() format: 'csv' | 'xlsx'): Promise<StreamableFile> {
    return this.exports.roster(access, format);
  }

  /** Download an empty sheet with the headings that an import reads. */
  @Get(endingIn('clubs/:slug/imports/template', SHEETS))
  @Allow('run')
  @GivesFile(...SHEETS)
  template(
    @Access() access: ClubAccess,
    @Format() format: 'csv' | 'xlsx',
    @Query() { kind }: TemplateQueryDto,
  ): Promise<StreamableFile> {
    return this.exports.template(access, format, kind);
  }

  /** Download the past winners, in the form that the import reads. */
  @Get(endingIn('clubs/:slug/past-winners', SHEETS))
  @Allow('run')
  @GivesFile(...SHEETS)
  pastWinners(
    @Access() access: ClubAccess,
    @Format() format: 'csv' | 'xlsx',
  ): Promise<StreamableFile> {
    return this.exports.pastWinners(access, format);
  }

  /** Download all the club's results, in the form that the import reads. */
  @Get(endingIn('clubs/:slug/results', SHEETS))
  @Allow('run')
  @GivesFile(...SHEETS)
  results(
    @Access() access: ClubAccess,
    @Format() format: 'csv' | 'xlsx',
    @Query() { seasonId }: ResultsExportQueryDto,
  ): Promise<StreamableFile> {
    return this.exports.results(access, format, seasonId);
  }
}
