import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam, NumberParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../access/allow.decorator';
import type { ClubAccess } from '../access/club-access';
import { SharedRead } from '../access/shared-read';
import { MOST_GAMES } from '../tournaments/limits';
import { DrawService } from './draw.service';
import { DrawDto, GameSeatingDto, MadeDrawDto, NewDrawDto, SeatingDto } from './seating.dto';
import { SeatingService } from './seating.service';

@ApiTags('Seating')
@Controller('tournaments/:tournamentId')
export class SeatingController {
  constructor(
    private readonly draws: DrawService,
    private readonly seating: SeatingService,
  ) {}

  /** Draw the tables from `fromGame` on. The answer has all games. */
  @Post('draw')
  @Allow('run')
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

  /** Clear the draw of a tournament that has no pad yet. */
  @Delete('draw')
  @Allow('run')
  @HttpCode(204)
  clear(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<void> {
    return this.draws.clear(access, id);
  }

  /** Seat one game by hand. */
  @Put('games/:game/seating')
  @Allow('run')
  seat(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @NumberParam('game', MOST_GAMES) game: number,
    @Body() body: SeatingDto,
  ): Promise<GameSeatingDto> {
    return this.seating.seat(access, id, { game, tables: body.tables });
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
