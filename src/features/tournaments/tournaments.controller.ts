import { Body, Controller, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../platform/http/path-parameters';
import { SharedRead } from '../clubs/reads/cached-read';
import { Access, Allow } from '../identity/access/allow.decorator';
import type { ClubAccess } from '../identity/access/club-access';
import { ClosingService } from './closing.service';
import {
  CloseDto,
  EditTournamentDto,
  NewTournamentDto,
  TournamentDto,
  TournamentPageDto,
  TournamentQueryDto,
} from './tournaments.dto';
import { TournamentsService } from './tournaments.service';

@ApiTags('Tournaments')
@Controller()
export class TournamentsController {
  constructor(
    private readonly tournaments: TournamentsService,
    private readonly closing: ClosingService,
  ) {}

  /** Make a tournament. */
  @Post('clubs/:slug/tournaments')
  @Allow('run')
  create(@Access() access: ClubAccess, @Body() body: NewTournamentDto): Promise<TournamentDto> {
    return this.tournaments.create(access, body);
  }

  /** List the tournaments, by date. */
  @Get('clubs/:slug/tournaments')
  @Allow('read')
  list(
    @Access() access: ClubAccess,
    @Query() query: TournamentQueryDto,
  ): Promise<TournamentPageDto> {
    return this.tournaments.list(access, query);
  }

  /** Read a tournament, with its rules. */
  @Get('tournaments/:tournamentId')
  @Allow('read')
  @SharedRead()
  read(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<TournamentDto> {
    return this.tournaments.read(access, id);
  }

  /** Edit a tournament. */
  @Patch('tournaments/:tournamentId')
  @Allow('run')
  edit(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: EditTournamentDto,
  ): Promise<TournamentDto> {
    return this.tournaments.edit(access, id, body);
  }

  /** Close a tournament, so that it counts for the Shield. A refusal names each missing pad or card. */
  @Post('tournaments/:tournamentId/close')
  @Allow('run-tournament')
  @HttpCode(200)
  close(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: CloseDto,
  ): Promise<TournamentDto> {
    return this.closing.close(access, id, body.force);
  }

  /** Reopen a tournament. Table links from before it closed still only read. */
  @Post('tournaments/:tournamentId/reopen')
  @Allow('run')
  @HttpCode(200)
  reopen(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<TournamentDto> {
    return this.closing.reopen(access, id);
  }
}
