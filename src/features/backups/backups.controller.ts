import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { GivesFile } from '../../platform/http/files';
import { Allow } from '../access/allow.decorator';
import { BackupsService } from './backups.service';

@ApiTags('Server')
@Controller('backup')
export class BackupsController {
  constructor(private readonly backups: BackupsService) {}

  /** Download a backup of the whole server, for `balut-club restore`. */
  @Get()
  @Allow('administer')
  @GivesFile('balut')
  download(): Promise<StreamableFile> {
    return this.backups.download();
  }
}
