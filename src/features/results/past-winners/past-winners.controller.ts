import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import {
  EditPastWinnerDto,
  LinkedPastWinnersDto,
  LinkPastWinnersDto,
  NewPastWinnerDto,
  PastWinnerDto,
  PastWinnerPageDto,
} from './past-winners.dto';
import { PastWinnersService } from './past-winners.service';

@ApiTags('Records')
@Controller('clubs/:slug/past-winners')
export class PastWinnersController {
  constructor(private readonly winners: PastWinnersService) {}

  /** Put a past winner of a trophy or of the Shield on the honours board, with no scores. */
  @Post()
  @Allow('run')
  create(@Access() access: ClubAccess, @Body() body: NewPastWinnerDto): Promise<PastWinnerDto> {
    return this.winners.create(access, body);
  }

  /** List the past winners as they were typed or imported, the latest first. */
  @Get()
  @Allow('run')
  list(@Access() access: ClubAccess, @Query() query: PageQueryDto): Promise<PastWinnerPageDto> {
    return this.winners.list(access, query);
  }

  /** Link all the past winners of one name to a player, or unlink them. */
  @Post('link')
  @Allow('run')
  @HttpCode(200)
  link(
    @Access() access: ClubAccess,
    @Body() body: LinkPastWinnersDto,
  ): Promise<LinkedPastWinnersDto> {
    return this.winners.link(access, body);
  }

  /** Read a past winner. */
  @Get(':pastWinnerId')
  @Allow('run')
  read(@Access() access: ClubAccess, @IdParam('past winner') id: string): Promise<PastWinnerDto> {
    return this.winners.read(access, id);
  }

  /** Edit a past winner. */
  @Patch(':pastWinnerId')
  @Allow('run')
  edit(
    @Access() access: ClubAccess,
    @IdParam('past winner') id: string,
    @Body() body: EditPastWinnerDto,
  ): Promise<PastWinnerDto> {
    return this.winners.edit(access, id, body);
  }

  /** Delete a past winner. The log keeps what it was. */
  @Delete(':pastWinnerId')
  @Allow('run')
  @HttpCode(204)
  delete(@Access() access: ClubAccess, @IdParam('past winner') id: string): Promise<void> {
    return this.winners.delete(access, id);
  }
}
