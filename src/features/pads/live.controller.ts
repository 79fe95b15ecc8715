import { Body, Controller, Delete, HttpCode, Param, Post, Put, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { IdParam } from '../../platform/http/path-parameters';
import { Problem } from '../../platform/http/problem';
import { Access, Allow } from '../access/allow.decorator';
import type { ClubAccess } from '../access/club-access';
import { PlayerIdDto, StartPadDto, TurnDto } from './live.dto';
import { PAD_PATH, type Place } from './pad';
import { PadDto } from './pads.dto';
import { AtPlace, IfMatch, receipt, TakesIfMatch } from './place.decorator';
import { StartPadService } from './start-pad.service';
import { TurnsService } from './turns.service';

const TurnId = Param('turnId', {
  transform(value: string): string {
    if (/^[A-Za-z0-9-]{1,64}$/.test(value)) return value;
    throw Problem.invalidField('turnId', "A turn's id is up to 64 letters, digits and dashes.");
  },
});

@ApiTags('Live play')
@Controller(PAD_PATH)
export class LiveController {
  constructor(
    private readonly starting: StartPadService,
    private readonly turns: TurnsService,
  ) {}

  /** Start a pad to be kept turn by turn. Until its first turn, it can be started otherwise. */
  @Post('start')
  @Allow('score')
  @TakesIfMatch()
  @ApiCreatedResponse({ type: PadDto, description: 'The pad is new.' })
  @ApiOkResponse({ type: PadDto, description: 'A retry, or a new order or new guesses.' })
  async start(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @Body() body: StartPadDto,
    @IfMatch() ifMatch: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.starting.start(access, place, body, ifMatch));
  }

  /** Write a turn under an id of the client's making, or correct it. It can always be retried. */
  @Put('turns/:turnId')
  @Allow('score')
  @TakesIfMatch()
  @ApiCreatedResponse({ type: PadDto, description: 'The turn is new.' })
  @ApiOkResponse({ type: PadDto, description: 'A retry, or a correction.' })
  async write(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @TurnId turnId: string,
    @Body() body: TurnDto,
    @IfMatch() ifMatch: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.turns.write(access, { ...place, turnId }, body, ifMatch));
  }

  /** Undo the last turn. Its id stays undone, even if the turn has not arrived yet. */
  @Delete('turns/:turnId')
  @Allow('score')
  async undo(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @TurnId turnId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.turns.undo(access, { ...place, turnId }));
  }

  /** Retire a player who leaves in mid-game. */
  @Post('retire')
  @Allow('score')
  @TakesIfMatch()
  @HttpCode(200)
  async retire(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @Body() body: PlayerIdDto,
    @IfMatch() ifMatch: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.turns.retire(access, place, body.playerId, ifMatch));
  }

  /** Take a retirement back, before the table has played on past that round. */
  @Delete('retire/:playerId')
  @Allow('score')
  async undoRetiring(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @IdParam('player') playerId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.turns.undoRetiring(access, place, playerId));
  }
}
