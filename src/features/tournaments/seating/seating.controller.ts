import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam, NumberParam } from '../../../platform/http/path-parameters';
import { SharedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { MOST_GAMES } from '../checks/limits';
import { DrawService } from './draw.service';
import {
  CalledGameDto,
  DrawDto,
  GameSeatingDto,
  MadeDrawDto,
  NewDrawDto,
  SeatingDto,
} from './seating.dto';
import { SeatingService } from './seating.service';

@ApiTags('Seating')
@Controller('tournaments/:tournamentId')
export class SeatingController {
  constructor(
    private readonly draws: DrawService,
    private readonly seating: SeatingService,
  ) {}

  /** Draw the tables from `fromGame` up to the next cut. Just after a cut, it seats those who go through. */
  @Post('draw')
  @Allow('run-tournament')
  draw(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewDrawDto,
  ): Promise<MadeDrawDto> {
    return this.draws.draw(access, id, body);
  }

  /** Read the seating of all games. */
  @Get('draw')
  @Allow('read')
  @SharedRead()
  readDraw(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<DrawDto> {
    return this.draws.read(access, id);
  }

  /** Clear the draw of a tournament in which play has not begun. */
  @Delete('draw')
  @Allow('run-tournament')
  @HttpCode(204)
  clear(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<void> {
    return this.draws.clear(access, id);
  }

  /** Bring back the seats that the latest draw replaced. Asked again, it brings back that draw. */
  @Post('draw/undo')
  @Allow('run-tournament')
  @HttpCode(200)
  undo(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<DrawDto> {
    return this.draws.undo(access, id);
  }

  /** Call the room to a game, even while pads of the one before are missing. */
  @Put('called-game')
  @Allow('run-tournament')
  call(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: CalledGameDto,
  ): Promise<CalledGameDto> {
    return this.seating.call(access, id, body.game);
  }

  /** Seat one game by hand. */
  @Put('games/:game/seating')
  @Allow('run-tournament')
  seat(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @NumberParam('game', MOST_GAMES) game: number,
    @Body() body: SeatingDto,
  ): Promise<GameSeatingDto> {
    return this.seating.seat(access, id, game, body);
  }

  /** Read one game's seating. */
  @Get('games/:game/seating')
  @Allow('read')
  readGame(
    @IdParam('tournament') id: string,
    @NumberParam('game', MOST_GAMES) game: number,
  ): Promise<GameSeatingDto> {
    return this.seating.read(id, game);
  }
}
