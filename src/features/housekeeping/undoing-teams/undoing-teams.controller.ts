import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { TeamsUndoneDto, UndoTeamsDto } from '../../tournaments/teams/teams.dto';
import { UndoingTeamsService } from './undoing-teams.service';

@ApiTags('Entries')
@Controller('tournaments/:tournamentId/teams/undo')
export class UndoingTeamsController {
  constructor(private readonly undoing: UndoingTeamsService) {}

  /** Undo the latest move, renaming, lot or team sheet, with the entries and guests that it made. */
  @Post()
  @Allow('run-tournament')
  @HttpCode(200)
  undo(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: UndoTeamsDto,
  ): Promise<TeamsUndoneDto> {
    return this.undoing.undo(access, id, body.changeId);
  }
}
