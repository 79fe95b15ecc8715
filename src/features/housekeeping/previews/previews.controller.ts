import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { NewAdjustmentDto } from '../../results/adjustments/adjustments.dto';
import { EditEntryDto } from '../../tournaments/entries/entries.dto';
import { TeamMovesDto, UndoTeamsDto } from '../../tournaments/teams/teams.dto';
import { EditTournamentDto } from '../../tournaments/tournaments.dto';
import { PreviewDto } from './previews.dto';
import { PreviewsService } from './previews.service';

@ApiTags('Tournaments')
@Controller('tournaments/:tournamentId/previews')
export class PreviewsController {
  constructor(private readonly previews: PreviewsService) {}

  /** See what an edit of the tournament would do to results. Nothing is changed. */
  @Post('edit')
  @Allow('run')
  @HttpCode(200)
  ofEdit(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: EditTournamentDto,
  ): Promise<PreviewDto> {
    return this.previews.ofEdit(access, id, body);
  }

  /** See what an edit of an entry would do to results. Nothing is changed. */
  @Post('entries/:playerId')
  @Allow('run-tournament')
  @HttpCode(200)
  ofEntryEdit(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
    @Body() body: EditEntryDto,
  ): Promise<PreviewDto> {
    return this.previews.ofEntryEdit(access, { tournamentId, playerId }, body);
  }

  /** See what a penalty or a bonus would do to results. Nothing is changed. */
  @Post('adjustment')
  @Allow('run-tournament')
  @HttpCode(200)
  ofAdjustment(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewAdjustmentDto,
  ): Promise<PreviewDto> {
    return this.previews.ofAdjustment(access, id, body);
  }

  /** See what taking back a penalty or a bonus would do to results. Nothing is changed. */
  @Post('adjustments/:adjustmentId/take-back')
  @Allow('run-tournament')
  @HttpCode(200)
  ofTakingBack(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('adjustment') adjustmentId: string,
  ): Promise<PreviewDto> {
    return this.previews.ofTakingBack(access, id, adjustmentId);
  }

  /** See what moves between teams would do to results. Nothing is changed. */
  @Post('teams/moves')
  @Allow('run-tournament')
  @HttpCode(200)
  ofMoves(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: TeamMovesDto,
  ): Promise<PreviewDto> {
    return this.previews.ofMoves(access, id, body.moves);
  }

  /** See what undoing the latest change of teams would do to results. Nothing is changed. */
  @Post('teams/undo')
  @Allow('run-tournament')
  @HttpCode(200)
  ofUndoingTeams(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: UndoTeamsDto,
  ): Promise<PreviewDto> {
    return this.previews.ofUndoingTeams(access, id, body.changeId);
  }

  /** See what reopening the tournament would do to results. Nothing is changed. */
  @Post('reopen')
  @Allow('run')
  @HttpCode(200)
  ofReopening(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
  ): Promise<PreviewDto> {
    return this.previews.ofReopening(access, id);
  }

  /** See what deleting the tournament would do to results. Nothing is changed. */
  @Post('delete')
  @Allow('run')
  @HttpCode(200)
  ofDeleting(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<PreviewDto> {
    return this.previews.ofDeleting(access, id);
  }
}
