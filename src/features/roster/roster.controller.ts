import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../access/allow.decorator';
import type { ClubAccess } from '../access/club-access';
import { PlayerDto } from '../players/players.dto';
import { EntryDto } from '../tournaments/entries.dto';
import { AnonymisingService } from './anonymising.service';
import { MergingService } from './merging.service';
import { MergeDto, MoveEntryDto } from './roster.dto';

@ApiTags('Players')
@Controller()
export class RosterController {
  constructor(
    private readonly merging: MergingService,
    private readonly anonymising: AnonymisingService,
  ) {}

  /** Merge this record of a player into another, with all its results. */
  @Post('players/:playerId/merge')
  @Allow('run')
  @HttpCode(200)
  merge(
    @Access() access: ClubAccess,
    @IdParam('player') id: string,
    @Body() body: MergeDto,
  ): Promise<PlayerDto> {
    return this.merging.merge(access, id, body.intoId);
  }

  /** Erase a player's name and email for good, from revisions and the log too. Their results stay. */
  @Post('players/:playerId/anonymise')
  @Allow('run')
  @HttpCode(200)
  anonymise(@Access() access: ClubAccess, @IdParam('player') id: string): Promise<PlayerDto> {
    return this.anonymising.anonymise(access, id);
  }

  /** Move an entry, with its seats and cards, to the player who was meant. */
  @Post('tournaments/:tournamentId/entries/:playerId/move')
  @Allow('run')
  @HttpCode(200)
  moveEntry(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
    @Body() body: MoveEntryDto,
  ): Promise<EntryDto> {
    return this.merging.moveEntry(access, { tournamentId, playerId }, body.toPlayerId);
  }
}
