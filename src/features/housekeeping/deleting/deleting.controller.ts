import { Controller, Delete, HttpCode, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DeleteQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { DeletingService } from './deleting.service';

@ApiTags()
@Controller()
export class DeletingController {
  constructor(private readonly deleting: DeletingService) {}

  /** Delete a club, with all that it holds. One that has cards needs `force=true`. */
  @ApiTags('Clubs')
  @Delete('clubs/:slug')
  @Allow('delete-club')
  @HttpCode(204)
  club(@Access() access: ClubAccess, @Query() query: DeleteQueryDto): Promise<void> {
    return this.deleting.club(access, query.force);
  }

  /** Delete a player who has no cards, with their entries and seats. */
  @ApiTags('Players')
  @Delete('players/:playerId')
  @Allow('run')
  @HttpCode(204)
  player(@Access() access: ClubAccess, @IdParam('player') id: string): Promise<void> {
    return this.deleting.player(access, id);
  }

  /** Delete a season. Its tournaments stay. */
  @ApiTags('Seasons')
  @Delete('seasons/:seasonId')
  @Allow('run')
  @HttpCode(204)
  season(
    @Access() access: ClubAccess,
    @IdParam('season') id: string,
    @Query() query: DeleteQueryDto,
  ): Promise<void> {
    return this.deleting.season(access, id, query.force);
  }

  /** Delete a tournament. */
  @ApiTags('Tournaments')
  @Delete('tournaments/:tournamentId')
  @Allow('run')
  @HttpCode(204)
  tournament(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Query() query: DeleteQueryDto,
  ): Promise<void> {
    return this.deleting.tournament(access, id, query.force);
  }
}
