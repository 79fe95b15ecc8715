import { Controller, Get, Res } from '@nestjs/common';
import { ApiExtraModels, ApiHeader, ApiOkResponse, ApiTags, getSchemaPath } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { IdParam, NumberParam } from '../../../platform/http/path-parameters';
import { SharedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { MOST_TABLES } from '../../tournaments/checks/limits';
import { ProgressService } from './progress.service';
import { WatchersService } from './watchers.service';
import { EventDto, ProgressDto, TableNightDto } from './watching.dto';

@ApiTags('Live play')
@Controller('tournaments/:tournamentId')
export class WatchingController {
  constructor(
    private readonly progress: ProgressService,
    private readonly watchers: WatchersService,
  ) {}

  /** See every table of every game, as waiting, playing or finished. */
  @Get('progress')
  @Allow('read')
  @SharedRead()
  ofTournament(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
  ): Promise<ProgressDto> {
    return this.progress.ofTournament(access, id);
  }

  /** See one table's night: its current game, and who is proposed to start it. */
  @Get('tables/:table')
  @Allow('read')
  ofTable(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @NumberParam('table', MOST_TABLES) table: number,
  ): Promise<TableNightDto> {
    return this.progress.ofTable(access, id, table);
  }

  /** Hear of each change, as server-sent events. A comment comes every 15 s as a heartbeat. */
  @Get('events')
  @Allow('read')
  @ApiHeader({ name: 'Last-Event-ID', required: false, description: 'Catches up from there.' })
  @ApiExtraModels(EventDto)
  @ApiOkResponse({
    content: { 'text/event-stream': { schema: { $ref: getSchemaPath(EventDto) } } },
  })
  events(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.watchers.watch(access, id, reply);
  }
}
