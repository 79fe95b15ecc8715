import { Body, Controller, Delete, Get, HttpCode, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { CashTermsDto, ClubCashDto, NewCashTermsDto } from './terms.dto';
import { TermsService } from './terms.service';

@ApiTags('Cash')
@Controller()
export class TermsController {
  constructor(private readonly terms: TermsService) {}

  /** Read the club's fees and prizes. */
  @Get('clubs/:slug/cash-terms')
  @Allow('run')
  ofClub(@Access() access: ClubAccess): Promise<ClubCashDto> {
    return this.terms.ofClub(access);
  }

  /** Set the club's fees and prizes, which turns the cash sheet on. A night that has a sheet keeps its own. */
  @Put('clubs/:slug/cash-terms')
  @Allow('run')
  setForClub(@Access() access: ClubAccess, @Body() body: NewCashTermsDto): Promise<CashTermsDto> {
    return this.terms.setForClub(access, body);
  }

  /** Turn the cash sheet off. The nights that have one keep it. */
  @Delete('clubs/:slug/cash-terms')
  @Allow('run')
  @HttpCode(204)
  turnOff(@Access() access: ClubAccess): Promise<void> {
    return this.terms.turnOff(access);
  }

  /** Set one night's fees and prizes. This starts its sheet if it has none, even after it is closed. */
  @Put('tournaments/:tournamentId/cash/terms')
  @Allow('run')
  setForTournament(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewCashTermsDto,
  ): Promise<CashTermsDto> {
    return this.terms.setForTournament(access, id, body);
  }
}
