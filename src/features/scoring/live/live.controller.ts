import { Body, Controller, Delete, HttpCode, Param, Post, Put, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { IdParam } from '../../../platform/http/path-parameters';
import { Problem } from '../../../platform/http/problem';
import { Allow } from '../../identity/access/allow.decorator';
import { PAD_PATH } from '../pads/pad';
import { PadDto } from '../pads/pads.dto';
import { receipt, ToPad } from '../pads/place.decorator';
import { TakesConditions } from '../writes/conditions';
import type { PadRequest } from '../writes/pad-writes';
import { PlayerIdDto, StartPadDto, TurnDto } from './live.dto';
import { SeatStepsService } from './seat-steps.service';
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
    private readonly seats: SeatStepsService,
  ) {}

  /** Start a pad to be kept turn by turn. Until its first turn, it can be started otherwise. To repeat a start that was voided or replaced, send a new Idempotency-Key. */
  @Post('start')
  @Allow('score')
  @TakesConditions()
  @ApiCreatedResponse({ type: PadDto, description: 'The pad is new.' })
  @ApiOkResponse({ type: PadDto, description: 'A retry, or a new order or new guesses.' })
  async start(
    @ToPad() request: PadRequest,
    @Body() body: StartPadDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.starting.start(request, body));
  }

  /** Take back a pad that has no turn. It needs If-Match. */
  @Delete('start')
  @Allow('score')
  @TakesConditions()
  @HttpCode(204)
  takeBack(@ToPad() request: PadRequest): Promise<void> {
    return this.starting.takeBack(request);
  }

  /** Write a turn under an id of the client's making, or correct it with If-Match. It can always be retried. */
  @Put('turns/:turnId')
  @Allow('score')
  @TakesConditions()
  @ApiCreatedResponse({ type: PadDto, description: 'The turn is new.' })
  @ApiOkResponse({ type: PadDto, description: 'A retry, or a correction.' })
  async write(
    @ToPad() request: PadRequest,
    @TurnId turnId: string,
    @Body() body: TurnDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.turns.write(request, turnId, body));
  }

  /** Undo the last turn. Its id stays undone, even if the turn has not arrived yet. */
  @Delete('turns/:turnId')
  @Allow('score')
  @TakesConditions()
  async undo(
    @ToPad() request: PadRequest,
    @TurnId turnId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.turns.undo(request, turnId));
  }

  /** Retire a player who leaves in mid-game. */
  @Post('retire')
  @Allow('score')
  @TakesConditions()
  @HttpCode(200)
  async retire(
    @ToPad() request: PadRequest,
    @Body() body: PlayerIdDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.seats.take(request, { kind: 'retire', ...body }));
  }

  /** Take a retirement back, before the table has played on past that round. */
  @Delete('retire/:playerId')
  @Allow('score')
  @TakesConditions()
  async undoRetiring(
    @ToPad() request: PadRequest,
    @IdParam('player') playerId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.seats.undo(request, { kind: 'retire', playerId }));
  }

  /** Take in a player who comes after the first turn. They first make up the rounds that they missed. */
  @Post('join')
  @Allow('score')
  @TakesConditions()
  @HttpCode(200)
  async join(
    @ToPad() request: PadRequest,
    @Body() body: PlayerIdDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.seats.take(request, { kind: 'join', ...body }));
  }

  /** Take a joining back, before the player's first turn. */
  @Delete('join/:playerId')
  @Allow('score')
  @TakesConditions()
  async undoJoining(
    @ToPad() request: PadRequest,
    @IdParam('player') playerId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.seats.undo(request, { kind: 'join', playerId }));
  }
}
