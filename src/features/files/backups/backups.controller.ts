import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { GivesFile } from '../../../platform/server/file-routes';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { BackupStateDto } from './backups.dto';
import { BackupsService } from './backups.service';

@ApiTags('Server')
@Controller()
export class BackupsController {
  constructor(private readonly backups: BackupsService) {}

  /** Download a backup of the whole server, for `balut-club restore`. */
  @Get('backup')
  @Allow('administer')
  @GivesFile('balut')
  download(): Promise<StreamableFile> {
    return this.backups.download();
  }

  /** Say when a backup was last downloaded, what it lacks, and how long the server keeps its own. */
  @Get('clubs/:slug/backups')
  @Allow('run')
  state(@Access() access: ClubAccess): Promise<BackupStateDto> {
    return this.backups.state(access);
  }
}
