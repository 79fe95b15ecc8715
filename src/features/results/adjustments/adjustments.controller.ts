import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { AdjustmentDto } from '../standings/standings.dto';
import { AdjustmentPageDto, NewAdjustmentDto } from './adjustments.dto';
import { AdjustmentsService } from './adjustments.service';

@ApiTags('Standings')
@Controller('tournaments/:tournamentId/adjustments')
export class AdjustmentsController {
  constructor(private readonly adjustments: AdjustmentsService) {}

  /** List the entrants' penalties and bonuses. The standings have those of players with a card. */
  @Get()
  @Allow('run-tournament')
  list(@IdParam('tournament') id: string): Promise<AdjustmentPageDto> {
    return this.adjustments.list(id);
  }

  /** Give a penalty or a bonus. It changes no card, and a closed tournament takes one too. */
  @Post()
  @Allow('run-tournament')
  give(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewAdjustmentDto,
  ): Promise<AdjustmentDto> {
    return this.adjustments.give(access, id, body);
  }

  /** Take back a penalty or a bonus. */
  @Delete(':adjustmentId')
  @Allow('run-tournament')
  @HttpCode(204)
  takeBack(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('adjustment') adjustmentId: string,
  ): Promise<void> {
    return this.adjustments.takeBack(access, id, adjustmentId);
  }
}
