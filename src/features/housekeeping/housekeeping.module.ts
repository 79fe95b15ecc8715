import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { AnonymisingService } from './anonymising/anonymising.service';
import { ClubLogController } from './log/log.controller';
import { LogService } from './log/log.service';
import { MergingService } from './merging/merging.service';
import { RosterController } from './roster.controller';

/** What spans several features' tables, which it changes by calling their owners. */
@Module({
  imports: [ClubsModule],
  controllers: [RosterController, ClubLogController],
  providers: [AnonymisingService, MergingService, LogService],
})
export class HousekeepingModule {}
