import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../platform/http/path-parameters';
import { Access, Allow } from '../identity/access/allow.decorator';
import type { ClubAccess } from '../identity/access/club-access';
import { PlayerDto } from '../players/players.dto';
import { EntryDto } from '../tournaments/entries/entries.dto';
import { AnonymisingService } from './anonymising/anonymising.service';
import { RosterAttendanceDto } from './attendance/attendance.dto';
import { AttendanceService } from './attendance/attendance.service';
import { MergingService } from './merging/merging.service';
import { AnonymiseDto, MentionsDto, MergeDto, MergePreviewDto, MoveEntryDto } from './roster.dto';

@ApiTags('Players')
@Controller()
export class RosterController {
  constructor(
    private readonly merging: MergingService,
    private readonly anonymising: AnonymisingService,
    private readonly attendance: AttendanceService,
  ) {}

  /** Read when each player last played, and at which coming tournaments they are expected. */
  @Get('clubs/:slug/attendance')
  @Allow('run')
  readAttendance(@Access() access: ClubAccess): Promise<RosterAttendanceDto> {
    return this.attendance.read(access);
  }

  /** Merge this record of a player into another, with all its results. Two who played the same game are refused. */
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

  /** Say what a merge would change, or why it would be refused. Nothing is stored. */
  @Post('players/:playerId/merge/preview')
  @Allow('run')
  @HttpCode(200)
  previewMerge(
    @Access() access: ClubAccess,
    @IdParam('player') id: string,
    @Body() body: MergeDto,
  ): Promise<MergePreviewDto> {
    return this.merging.preview(access, id, body.intoId);
  }

  /** List what else bears a player's name, and would keep it unless anonymising is told otherwise. */
  @Get('players/:playerId/mentions')
  @Allow('run')
  mentions(@Access() access: ClubAccess, @IdParam('player') id: string): Promise<MentionsDto> {
    return this.anonymising.mentions(access, id);
  }

  /**
   * Erase a player's names, emails and numbers from the club, its log and its pads. Their results
   * stay, and so do backups that were taken before.
   */
  @Post('players/:playerId/anonymise')
  @Allow('run')
  @HttpCode(200)
  anonymise(
    @Access() access: ClubAccess,
    @IdParam('player') id: string,
    @Body() body: AnonymiseDto,
  ): Promise<PlayerDto> {
    return this.anonymising.anonymise(access, id, body);
  }

  /** Move an entry, with its seats and cards, to the player who was meant. */
  @Post('tournaments/:tournamentId/entries/:playerId/move')
  @Allow('run-tournament')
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
