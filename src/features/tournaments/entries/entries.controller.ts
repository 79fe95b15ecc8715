import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { SharedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { EditEntryDto, EntryDto, EntryPageDto, NewcomerDto, NewEntriesDto } from './entries.dto';
import { EntriesService } from './entries.service';

@ApiTags('Entries')
@Controller('tournaments/:tournamentId/entries')
export class EntriesController {
  constructor(private readonly entries: EntriesService) {}

  /** Enter players. Entering one twice changes nothing. One who was removed gets back their terms and seats. */
  @Post()
  @Allow('check-in')
  enter(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @Body() body: NewEntriesDto,
  ): Promise<EntryPageDto> {
    return this.entries.enter(access, tournamentId, body.entries);
  }

  /** Add a player to the roster and enter them: both, or neither. */
  @Post('newcomer')
  @Allow('check-in')
  enterNewcomer(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @Body() body: NewcomerDto,
  ): Promise<EntryDto> {
    return this.entries.enterNewcomer(access, tournamentId, body);
  }

  /** List the entrants, by name. */
  @Get()
  @Allow('read')
  @SharedRead()
  list(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Query() query: PageQueryDto,
  ): Promise<EntryPageDto> {
    return this.entries.list(access, id, query);
  }

  /** Read an entry. */
  @Get(':playerId')
  @Allow('read')
  read(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
  ): Promise<EntryDto> {
    return this.entries.read(access, { tournamentId, playerId });
  }

  /** Edit an entry, withdraw the player, or take a withdrawal back. */
  @Patch(':playerId')
  @Allow('run-tournament')
  edit(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
    @Body() body: EditEntryDto,
  ): Promise<EntryDto> {
    return this.entries.edit(access, { tournamentId, playerId }, body);
  }

  /** Remove an entrant who is on no pad, with their seats. Entering them again restores both. */
  @Delete(':playerId')
  @Allow('check-in')
  @HttpCode(204)
  remove(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
  ): Promise<void> {
    return this.entries.remove(access, { tournamentId, playerId });
  }
}
