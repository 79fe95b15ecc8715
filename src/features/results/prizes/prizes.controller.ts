import { Body, Controller, Delete, Get, HttpCode, Patch, Post } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { CachedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { PrizeListService } from './prize-list.service';
import {
  EditSpotPrizeDto,
  NewSpotPrizeDto,
  NewThrowOffDto,
  PrizeDto,
  PrizeListDto,
  ThrowOffDto,
  ThrowOffPageDto,
} from './prizes.dto';
import { SpotPrizesService } from './spot-prizes.service';
import { ThrowOffsService } from './throw-offs.service';

@ApiTags('Prizes')
@Controller('tournaments/:tournamentId')
export class PrizesController {
  constructor(
    private readonly prizeList: PrizeListService,
    private readonly spotPrizes: SpotPrizesService,
    private readonly throwOffs: ThrowOffsService,
  ) {}

  /** Read the night's prize list. Ties are shared. */
  @Get('prizes')
  @Allow('read')
  @CachedRead()
  @ApiOkResponse({ type: PrizeListDto })
  list(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<PrizeListDto> {
    return this.prizeList.read(access, id);
  }

  /** Add a spot prize. With winners, it gives the one of that name and game that the night's list offers. */
  @Post('prizes')
  @Allow('run-tournament')
  add(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewSpotPrizeDto,
  ): Promise<PrizeDto> {
    return this.spotPrizes.add(access, id, body);
  }

  /** Rename a spot prize, or say who won it. */
  @Patch('prizes/:prizeId')
  @Allow('run-tournament')
  edit(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('prize') prizeId: string,
    @Body() body: EditSpotPrizeDto,
  ): Promise<PrizeDto> {
    return this.spotPrizes.edit(access, id, prizeId, body);
  }

  /** Remove a spot prize. */
  @Delete('prizes/:prizeId')
  @Allow('run-tournament')
  @HttpCode(204)
  remove(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('prize') prizeId: string,
  ): Promise<void> {
    return this.spotPrizes.remove(access, id, prizeId);
  }

  /** Settle a tie. It holds whenever just these are level on the result that they have now. */
  @Post('throw-offs')
  @Allow('run-tournament')
  throwOff(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewThrowOffDto,
  ): Promise<ThrowOffDto> {
    return this.throwOffs.record(access, id, body);
  }

  /** List the throw-offs that hold. */
  @Get('throw-offs')
  @Allow('read')
  @CachedRead()
  @ApiOkResponse({ type: ThrowOffPageDto })
  listThrowOffs(@IdParam('tournament') id: string): Promise<ThrowOffPageDto> {
    return this.throwOffs.list(id);
  }

  /** Remove a throw-off, so that the rank is shared again. */
  @Delete('throw-offs/:throwOffId')
  @Allow('run-tournament')
  @HttpCode(204)
  removeThrowOff(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('throw-off') throwOffId: string,
  ): Promise<void> {
    return this.throwOffs.remove(access, id, throwOffId);
  }
}
