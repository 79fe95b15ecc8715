import { Controller, Get, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { AllowCachedRead, CachedReads } from './cached-reads';
import { loadStandings } from './night-standings';
import { loadCountedSeason, raceOf, shieldOf } from './shield-standings';
import { RaceDto, ShieldDto, StandingsDto } from './standings.dto';

@ApiTags('Standings')
@Controller()
export class StandingsController {
  constructor(private readonly reads: CachedReads) {}

  /** Read a tournament's standings. */
  @Get('tournaments/:tournamentId/standings')
  @AllowCachedRead()
  @ApiOkResponse({ type: StandingsDto })
  night(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.send(access, reply, (db) => loadStandings(db, id));
  }

  /** Read how the Shield stood after each tournament. */
  @Get('seasons/:seasonId/race')
  @AllowCachedRead()
  @ApiOkResponse({ type: RaceDto })
  race(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.sendBuilt(access, reply, async (reader) =>
      raceOf(await loadCountedSeason(reader, access.club.id, id)),
    );
  }

  /** Read a season's Shield. */
  @Get('seasons/:seasonId/standings')
  @AllowCachedRead()
  @ApiOkResponse({ type: ShieldDto })
  shield(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.reads.sendBuilt(access, reply, async (reader) =>
      shieldOf(await loadCountedSeason(reader, access.club.id, id)),
    );
  }
}
