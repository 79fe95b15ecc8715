import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { ClosingService } from './closing.service';
import { EntriesController } from './entries.controller';
import { EntriesService } from './entries.service';
import { ScheduleModule } from './schedule.module';
import { SelfEntryService } from './self-entry.service';
import { TableLinksController } from './table-links.controller';
import { TableLinksService } from './table-links.service';
import { TournamentsController } from './tournaments.controller';
import { TournamentsService } from './tournaments.service';

@Module({
  imports: [ClubsModule, ScheduleModule],
  controllers: [TournamentsController, EntriesController, TableLinksController],
  providers: [
    TournamentsService,
    ClosingService,
    EntriesService,
    SelfEntryService,
    TableLinksService,
  ],
  exports: [TournamentsService, EntriesService],
})
export class TournamentsModule {}
