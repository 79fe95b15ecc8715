import { Body, Controller, Get, HttpCode, Post, Put, Query, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { SharedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { TakesConditions } from '../writes/conditions';
import type { PadRequest } from '../writes/pad-writes';
import { MovingService } from './moving.service';
import { PAD_PATH, type Place } from './pad';
import { PadReadingService } from './pad-reading.service';
import {
  ConfirmPadDto,
  MovePadDto,
  PadDto,
  PadPageDto,
  PadQueryDto,
  RevisionPageDto,
  VoidPadDto,
  WrittenPadDto,
} from './pads.dto';
import { PadsService } from './pads.service';
import { AtPlace, receipt, ToPad } from './place.decorator';

@ApiTags('Pads')
@Controller()
export class PadsController {
  constructor(
    private readonly pads: PadsService,
    private readonly moving: MovingService,
    private readonly reading: PadReadingService,
  ) {}

  /** Submit a whole pad, or correct it with If-Match. The same cards again change nothing. */
  @Put(PAD_PATH)
  @Allow('score')
  @TakesConditions()
  @ApiCreatedResponse({ type: PadDto, description: 'The pad is new.' })
  @ApiOkResponse({ type: PadDto, description: 'A retry, or a correction.' })
  async submit(
    @ToPad() request: PadRequest,
    @Body() body: WrittenPadDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.pads.submit(request, body));
  }

  /** Read a pad. */
  @Get(PAD_PATH)
  @Allow('read')
  async read(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, { pad: await this.reading.read(access, place), isNew: false });
  }

  /** List a tournament's pads, by game and table. */
  @Get('tournaments/:tournamentId/pads')
  @Allow('read')
  @SharedRead()
  list(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Query() query: PadQueryDto,
  ): Promise<PadPageDto> {
    return this.reading.list(access, id, query);
  }

  /** List the revisions of every pad that has lain here, voided and moved ones too. */
  @Get(`${PAD_PATH}/revisions`)
  @Allow('read-inside')
  revisions(@AtPlace() place: Place, @Query() query: PageQueryDto): Promise<RevisionPageDto> {
    return this.reading.revisions(place, query);
  }

  /** Confirm a pad that came through a table's link, so that it counts. It needs If-Match. */
  @Post(`${PAD_PATH}/confirm`)
  @Allow('amend-pads')
  @TakesConditions()
  @HttpCode(200)
  async confirm(
    @ToPad() request: PadRequest,
    @Body() body: ConfirmPadDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.pads.confirm(request, body.reason));
  }

  /** Void a pad: it stops counting and blocks nothing. Its revisions stay. To void a second pad here for the same reason, send If-Match. */
  @Post(`${PAD_PATH}/void`)
  @Allow('amend-pads')
  @TakesConditions()
  @HttpCode(204)
  void(@ToPad() request: PadRequest, @Body() body: VoidPadDto): Promise<void> {
    return this.pads.void(request, body.reason);
  }

  /** Move a pad to the game and table that it was meant for, and to the players whose cards they are. */
  @Post(`${PAD_PATH}/move`)
  @Allow('amend-pads')
  @TakesConditions()
  @HttpCode(200)
  async move(
    @ToPad() request: PadRequest,
    @Body() body: MovePadDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.moving.move(request, body));
  }
}
