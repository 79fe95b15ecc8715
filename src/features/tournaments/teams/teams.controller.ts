import { Body, Controller, Get, HttpCode, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import {
  DrawnLotsDto,
  EditTeamDto,
  LotsDto,
  TeamMovesDto,
  TeamsChangedDto,
  TeamsStateDto,
} from './teams.dto';
import { TeamsService } from './teams.service';

@ApiTags('Entries')
@Controller('tournaments/:tournamentId/teams')
export class TeamsController {
  constructor(private readonly teams: TeamsService) {}

  /** Read how many cards count, what can be undone, and whether the draw is older than the teams. The entries have the teams. */
  @Get()
  @Allow('run-tournament')
  read(@IdParam('tournament') id: string): Promise<TeamsStateDto> {
    return this.teams.read(id);
  }

  /** Rename a team, or give all its players a club. Its throw-offs follow. */
  @Patch()
  @Allow('run-tournament')
  edit(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: EditTeamDto,
  ): Promise<TeamsChangedDto> {
    return this.teams.edit(access, id, body);
  }

  /** Set the teams and clubs of some entrants, all or none. Seats stay as they are. */
  @Post('moves')
  @Allow('run-tournament')
  @HttpCode(200)
  move(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: TeamMovesDto,
  ): Promise<TeamsChangedDto> {
    return this.teams.move(access, id, body.moves);
  }

  /** Draw pairs or teams by lot. The same entrants and seed give the same teams. */
  @Post('lots')
  @Allow('run-tournament')
  @HttpCode(200)
  drawLots(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: LotsDto,
  ): Promise<DrawnLotsDto> {
    return this.teams.drawLots(access, id, body);
  }
}
