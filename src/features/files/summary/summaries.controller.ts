import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { GivesFile } from '../../../platform/server/file-routes';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { SummariesService } from './summaries.service';

@ApiTags('Files')
@Controller('tournaments/:tournamentId')
export class SummariesController {
  constructor(private readonly summaries: SummariesService) {}

  /** Read a tournament's result as text for a group chat: the podium, prizes, Shield and next date. */
  @Get('summary.txt')
  @Allow('read')
  @GivesFile('txt')
  text(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<StreamableFile> {
    return this.summaries.text(access, id);
  }

  /** Read the same as a picture, 1,080 pixels wide. */
  @Get('summary.png')
  @Allow('read')
  @GivesFile('png')
  picture(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
  ): Promise<StreamableFile> {
    return this.summaries.picture(access, id);
  }
}
