import { Controller, Get, Res } from '@nestjs/common';
import { ApiOkResponse, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { IdParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../access/allow.decorator';
import type { ClubAccess } from '../access/club-access';
import { CachedReads } from './cached-reads';
import { loadStandings } from './night-standings';
import { loadRace, loadShield } from './shield-standings';
import { RaceDto, ShieldDto, StandingsDto } from './standings.dto';

@ApiTags('Standings')
@ApiResponse({ status: 304, description: 'If-None-Match carries the present ETag.' })
@Controller()
export class StandingsController {
  constructor(private readonly reads: CachedReads) {}

  /** Read a tournament's standings. */
  @Get('tournaments/:tournamentId/standings')
  @Allow('read')
  @ApiOkResponse({ type: StandingsDto })
  night(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.send(access, reply, `standings ${id}`, (db) => loadStandings(db, id));
  }

  /** Read how the Shield stood after each tournament. */
  @Get('seasons/:seasonId/race')
  @Allow('read')
  @ApiOkResponse({ type: RaceDto })
  race(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.send(access, reply, `race ${id}`, (db) => loadRace(db, id));
  }

  /** Read a season's Shield. */
  @Get('seasons/:seasonId/standings')
  @Allow('read')
  @ApiOkResponse({ type: ShieldDto })
  shield(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.send(access, reply, `shield ${id}`, (db) => loadShield(db, id));
  }
}
