import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../identity/access/allow.decorator';
import type { ClubAccess } from '../identity/access/club-access';
import {
  EditPlayerDto,
  MarkingDto,
  NewPlayerDto,
  PlayerDto,
  PlayerPageDto,
  PlayerQueryDto,
} from './players.dto';
import { PlayersService } from './players.service';

@ApiTags('Players')
@Controller()
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  /** Add a player to the roster. A player needs no account. */
  @Post('clubs/:slug/players')
  @Allow('run')
  create(@Access() access: ClubAccess, @Body() body: NewPlayerDto): Promise<PlayerDto> {
    return this.players.create(access, body);
  }

  /** List or search the roster, by name. Guests and those who have left are listed too. */
  @Get('clubs/:slug/players')
  @Allow('read')
  list(@Access() access: ClubAccess, @Query() query: PlayerQueryDto): Promise<PlayerPageDto> {
    return this.players.list(access, query);
  }

  /** Mark players as having left, or bring them back. No result, sign-up or account changes. */
  @Patch('clubs/:slug/players')
  @Allow('run')
  mark(@Access() access: ClubAccess, @Body() body: MarkingDto): Promise<MarkingDto> {
    return this.players.mark(access, body);
  }

  /** Find the player that your own account is linked to. */
  @Get('clubs/:slug/players/me')
  @Allow('take-part')
  readOwn(@Access() access: ClubAccess): Promise<PlayerDto> {
    return this.players.readOwn(access);
  }

  /** Read a player. */
  @Get('players/:playerId')
  @Allow('read')
  read(@Access() access: ClubAccess, @IdParam('player') id: string): Promise<PlayerDto> {
    return this.players.read(access, id);
  }

  /** Edit a player. */
  @Patch('players/:playerId')
  @Allow('run')
  edit(
    @Access() access: ClubAccess,
    @IdParam('player') id: string,
    @Body() body: EditPlayerDto,
  ): Promise<PlayerDto> {
    return this.players.edit(access, id, body);
  }
}
