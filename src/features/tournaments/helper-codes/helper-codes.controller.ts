import { Body, Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { LinkDto } from '../../identity/credentials/link.dto';
import { HelperCodePageDto, NewHelperCodeDto } from './helper-codes.dto';
import { HelperCodesService } from './helper-codes.service';

@ApiTags('Tournaments')
@Controller('tournaments/:tournamentId/helper-codes')
export class HelperCodesController {
  constructor(private readonly codes: HelperCodesService) {}

  /** Let somebody with no account help at this tournament, until noon after its last day. */
  @Post()
  @Allow('run')
  create(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @Body() body: NewHelperCodeDto,
  ): Promise<LinkDto> {
    return this.codes.create(access, tournamentId, body);
  }

  /** List the helpers' codes that still work. */
  @Get()
  @Allow('run')
  list(
    @IdParam('tournament') tournamentId: string,
    @Query() query: PageQueryDto,
  ): Promise<HelperCodePageDto> {
    return this.codes.list(tournamentId, query);
  }

  /** End a helper's code. */
  @Delete(':codeId')
  @Allow('run')
  @HttpCode(204)
  end(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('code') id: string,
  ): Promise<void> {
    return this.codes.end(access, tournamentId, id);
  }
}
