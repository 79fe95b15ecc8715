import { Body, Controller, Delete, Get, HttpCode, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { NewOfferedPrizesDto, OfferedPrizesDto } from './offered-prizes.dto';
import { OfferedPrizesService } from './offered-prizes.service';

@ApiTags('Prizes')
@Controller()
export class OfferedPrizesController {
  constructor(private readonly offered: OfferedPrizesService) {}

  /** Read the prizes that the club's nights start from. */
  @Get('clubs/:slug/prize-list')
  @Allow('run')
  ofClub(@Access() access: ClubAccess): Promise<OfferedPrizesDto> {
    return this.offered.ofClub(access);
  }

  /** Set the club's prizes. This reaches the open nights that have no card, no cash sheet and no prizes of their own. */
  @Put('clubs/:slug/prize-list')
  @Allow('run')
  setForClub(
    @Access() access: ClubAccess,
    @Body() body: NewOfferedPrizesDto,
  ): Promise<OfferedPrizesDto> {
    return this.offered.setForClub(access, body);
  }

  /** Read which prizes a night gives. */
  @Get('tournaments/:tournamentId/prize-list')
  @Allow('run-tournament')
  ofTournament(@IdParam('tournament') id: string): Promise<OfferedPrizesDto> {
    return this.offered.ofTournament(id);
  }

  /** Give a night its own prizes. A spot prize that has been won stays. */
  @Put('tournaments/:tournamentId/prize-list')
  @Allow('run-tournament')
  setForTournament(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewOfferedPrizesDto,
  ): Promise<OfferedPrizesDto> {
    return this.offered.setForTournament(access, id, body);
  }

  /** Give a night the club's prizes again. Those that have money on them stay, as does a spot prize that has been won. */
  @Delete('tournaments/:tournamentId/prize-list')
  @Allow('run-tournament')
  @HttpCode(204)
  followClub(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<void> {
    return this.offered.followClub(access, id);
  }
}
