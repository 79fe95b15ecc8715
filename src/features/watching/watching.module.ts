import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { ProgressService } from './progress.service';
import { WatchersService } from './watchers.service';
import { WatchingController } from './watching.controller';

@Module({
  imports: [AccessModule],
  controllers: [WatchingController],
  providers: [ProgressService, WatchersService],
})
export class WatchingModule {}
