import { Body, Controller, Delete, HttpCode, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { HeldPrizesService } from './held-prizes.service';
import { PotService } from './pot.service';
import { HeldPrizeDto, NamedWinnersDto } from './settling.dto';

@ApiTags('Cash')
@Controller('tournaments/:tournamentId/cash')
export class SettlingController {
  constructor(
    private readonly held: HeldPrizesService,
    private readonly pot: PotService,
  ) {}

  /** Say who won a prize that is held because a total hides its winner, or that nobody did. */
  @Put('winners')
  @Allow('run')
  @HttpCode(204)
  settle(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NamedWinnersDto,
  ): Promise<void> {
    return this.held.settle(access, id, body);
  }

  /** Hold a prize again that was settled. */
  @Delete('winners')
  @Allow('run')
  @HttpCode(204)
  holdAgain(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Query() { kind }: HeldPrizeDto,
  ): Promise<void> {
    return this.held.holdAgain(access, id, kind);
  }

  /** Work the pot out again from the fees as they are now, though prizes have been handed over. */
  @Put('pot')
  @Allow('run')
  @HttpCode(204)
  reworkPot(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<void> {
    return this.pot.rework(access, id);
  }

  /** Put the pot back as it was before it was worked out again. */
  @Delete('pot')
  @Allow('run')
  @HttpCode(204)
  putPotBack(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<void> {
    return this.pot.putBack(access, id);
  }
}
