import { Module } from '@nestjs/common';
import { LiveBackups } from '../../platform/backups/live-backups';
import { AutomaticBackups } from './automatic-backups';
import { BackupsController } from './backups.controller';
import { BackupsService } from './backups.service';

@Module({
  controllers: [BackupsController],
  providers: [AutomaticBackups, BackupsService, LiveBackups],
})
export class BackupsModule {}
