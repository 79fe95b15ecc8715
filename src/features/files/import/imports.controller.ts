import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam, NumberParam } from '../../../platform/http/path-parameters';
import { TakesFile, Uploaded, type Upload } from '../../../platform/server/uploads';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { MOST_GAMES } from '../../tournaments/checks/limits';
import { ChoicesDto } from './choices.dto';
import { ImportedCardsService } from './imported-cards.service';
import {
  CorrectCardDto,
  ImportDto,
  ImportPageDto,
  ImportQueryDto,
  ImportReportDto,
  ResultsQueryDto,
  UndoneImportDto,
} from './imports.dto';
import { ImportsService } from './imports.service';
import { ImportPreviewDto, PreviewQueryDto } from './preview.dto';
import { ImportPreviewService } from './preview.service';
import { UndoService } from './undo/undo.service';

@ApiTags('Imports')
@Controller()
export class ImportsController {
  constructor(
    private readonly imports: ImportsService,
    private readonly previews: ImportPreviewService,
    private readonly undoing: UndoService,
    private readonly cards: ImportedCardsService,
  ) {}

  /** Import a roster: all of it, or with any fault nothing. */
  @Post('clubs/:slug/imports/players')
  @Allow('run')
  @TakesFile(ChoicesDto)
  @HttpCode(200)
  players(
    @Access() access: ClubAccess,
    @Uploaded(ChoicesDto) upload: Upload<ChoicesDto>,
    @Query() query: ImportQueryDto,
  ): Promise<ImportReportDto> {
    return this.imports.run(access, { kind: 'players', ...upload, query });
  }

  /** Import results: all of them, or with any fault nothing. */
  @Post('clubs/:slug/imports/results')
  @Allow('run')
  @TakesFile(ChoicesDto)
  @HttpCode(200)
  results(
    @Access() access: ClubAccess,
    @Uploaded(ChoicesDto) upload: Upload<ChoicesDto>,
    @Query() query: ResultsQueryDto,
  ): Promise<ImportReportDto> {
    return this.imports.run(access, { kind: 'results', ...upload, query });
  }

  /** Import past winners for the honours board: all of them, or with any fault nothing. */
  @Post('clubs/:slug/imports/honours')
  @Allow('run')
  @TakesFile(ChoicesDto)
  @HttpCode(200)
  honours(
    @Access() access: ClubAccess,
    @Uploaded(ChoicesDto) upload: Upload<ChoicesDto>,
    @Query() query: ImportQueryDto,
  ): Promise<ImportReportDto> {
    return this.imports.run(access, { kind: 'honours', ...upload, query });
  }

  /** Show how a file is understood, with its faults, and what importing it would do. */
  @Post('clubs/:slug/imports/preview')
  @Allow('run')
  @TakesFile(ChoicesDto)
  @HttpCode(200)
  preview(
    @Access() access: ClubAccess,
    @Uploaded(ChoicesDto) upload: Upload<ChoicesDto>,
    @Query() query: PreviewQueryDto,
  ): Promise<ImportPreviewDto> {
    return this.previews.preview(access, { kind: query.kind, ...upload, query });
  }

  /** List the imports, the latest first. */
  @Get('clubs/:slug/imports')
  @Allow('run')
  list(@Access() access: ClubAccess, @Query() query: PageQueryDto): Promise<ImportPageDto> {
    return this.imports.list(access, query);
  }

  /** Read what an import made. */
  @Get('imports/:importId')
  @Allow('run')
  read(@IdParam('import') id: string): Promise<ImportDto> {
    return this.imports.read(id);
  }

  /** Read what undoing an import would take back, and what it would keep. */
  @Get('imports/:importId/undo')
  @Allow('run')
  previewUndo(@IdParam('import') id: string): Promise<UndoneImportDto> {
    return this.undoing.preview(id);
  }

  /** Undo an import, but for what has been changed or used since. */
  @Delete('imports/:importId')
  @Allow('run')
  undo(@Access() access: ClubAccess, @IdParam('import') id: string): Promise<UndoneImportDto> {
    return this.undoing.undo(access, id);
  }

  /** Correct or void an imported card. A night's total is the card of game 1. */
  @Put('tournaments/:tournamentId/games/:game/cards/:playerId')
  @Allow('run')
  @HttpCode(204)
  correct(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @NumberParam('game', MOST_GAMES) game: number,
    @IdParam('player') playerId: string,
    @Body() body: CorrectCardDto,
  ): Promise<void> {
    return this.cards.correct(access, { tournamentId, game, playerId }, body);
  }
}
