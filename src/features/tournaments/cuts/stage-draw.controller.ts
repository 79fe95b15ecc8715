import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { DrawDto } from '../seating/seating.dto';
import { MoveUpDto } from './stage-draw.dto';
import { StageDrawService } from './stage-draw.service';

@ApiTags('Seating')
@Controller('tournaments/:tournamentId/draw')
export class StageDrawController {
  constructor(private readonly draws: StageDrawService) {}

  /** After a cut, give the seats of those who have gone home, or no longer qualify, to the next. */
  @Post('move-up')
  @Allow('run-tournament')
  @HttpCode(200)
  moveUp(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: MoveUpDto,
  ): Promise<DrawDto> {
    return this.draws.moveUp(access, id, body);
  }

  /** Play an outdated stage as it was drawn. Those who no longer qualify become wild cards. */
  @Post('keep')
  @Allow('run-tournament')
  @HttpCode(200)
  keep(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<DrawDto> {
    return this.draws.keep(access, id);
  }
}
