import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../platform/http/page.dto';
import { IdParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../access/allow.decorator';
import type { ClubAccess } from '../access/club-access';
import { EditEntryDto, EntryDto, EntryPageDto, NewEntriesDto } from './entries.dto';
import { EntriesService } from './entries.service';

@ApiTags('Entries')
@Controller('tournaments/:tournamentId/entries')
export class EntriesController {
  constructor(private readonly entries: EntriesService) {}

  /** Enter players. Entering one again on the same terms changes nothing. */
  @Post()
  @Allow('run')
  enter(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @Body() body: NewEntriesDto,
  ): Promise<EntryPageDto> {
    return this.entries.enter(access, tournamentId, body.entries);
  }

  /** List the entrants, by name. */
  @Get()
  @Allow('read')
  list(@IdParam('tournament') id: string, @Query() query: PageQueryDto): Promise<EntryPageDto> {
    return this.entries.list(id, query);
  }

  /** Read an entry. */
  @Get(':playerId')
  @Allow('read')
  read(
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
  ): Promise<EntryDto> {
    return this.entries.read({ tournamentId, playerId });
  }

  /** Edit an entry, withdraw the player, or take a withdrawal back. */
  @Patch(':playerId')
  @Allow('run')
  edit(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
    @Body() body: EditEntryDto,
  ): Promise<EntryDto> {
    return this.entries.edit(access, { tournamentId, playerId }, body);
  }

  /** Remove an entrant who is on no pad, with their seats. */
  @Delete(':playerId')
  @Allow('run')
  @HttpCode(204)
  remove(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
  ): Promise<void> {
    return this.entries.remove(access, { tournamentId, playerId });
  }
}
