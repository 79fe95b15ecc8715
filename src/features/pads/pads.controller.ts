import { Body, Controller, Get, HttpCode, Post, Put, Query, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PageQueryDto } from '../../platform/http/page.dto';
import { IdParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../access/allow.decorator';
import type { ClubAccess } from '../access/club-access';
import { SharedRead } from '../access/shared-read';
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
import { AtPlace, IfMatch, receipt, TakesIfMatch } from './place.decorator';

@ApiTags('Pads')
@Controller()
export class PadsController {
  constructor(
    private readonly pads: PadsService,
    private readonly reading: PadReadingService,
  ) {}

  /** Submit a whole pad, or correct it. The same cards again change nothing. */
  @Put(PAD_PATH)
  @Allow('score')
  @TakesIfMatch()
  @ApiCreatedResponse({ type: PadDto, description: 'The pad is new.' })
  @ApiOkResponse({ type: PadDto, description: 'A retry, or a correction.' })
  async submit(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @Body() body: WrittenPadDto,
    @IfMatch() ifMatch: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.pads.submit(access, place, body, ifMatch));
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
  @TakesIfMatch()
  @HttpCode(200)
  async confirm(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @Body() body: ConfirmPadDto,
    @IfMatch() ifMatch: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.pads.confirm(access, place, body.reason, ifMatch));
  }

  /** Void a pad: it stops counting and blocks nothing. Its revisions stay. With If-Match, a retry cannot void its replacement. */
  @Post(`${PAD_PATH}/void`)
  @Allow('amend-pads')
  @TakesIfMatch()
  @HttpCode(204)
  void(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @Body() body: VoidPadDto,
    @IfMatch() ifMatch: string | undefined,
  ): Promise<void> {
    return this.pads.void(access, place, body.reason, ifMatch);
  }

  /** Move a pad to the game and table that it was meant for. */
  @Post(`${PAD_PATH}/move`)
  @Allow('amend-pads')
  @TakesIfMatch()
  @HttpCode(200)
  async move(
    @Access() access: ClubAccess,
    @AtPlace() place: Place,
    @Body() body: MovePadDto,
    @IfMatch() ifMatch: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PadDto> {
    return receipt(reply, await this.pads.move(access, place, body, ifMatch));
  }
}
