import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { ResultsModule } from '../results/results.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { AnonymisingService } from './anonymising/anonymising.service';
import { AttendanceService } from './attendance/attendance.service';
import { DeletingController } from './deleting/deleting.controller';
import { DeletingService } from './deleting/deleting.service';
import { ClubLogController } from './log/log.controller';
import { LogService } from './log/log.service';
import { MergingService } from './merging/merging.service';
import { PreviewsController } from './previews/previews.controller';
import { PreviewsService } from './previews/previews.service';
import { RosterController } from './roster.controller';
import { UndoingTeamsController } from './undoing-teams/undoing-teams.controller';
import { UndoingTeamsService } from './undoing-teams/undoing-teams.service';

/** What spans several features' tables, which it changes by calling their owners. */
@Module({
  imports: [ClubsModule, TournamentsModule, ResultsModule],
  controllers: [
    RosterController,
    DeletingController,
    PreviewsController,
    ClubLogController,
    UndoingTeamsController,
  ],
  providers: [
    AnonymisingService,
    AttendanceService,
    MergingService,
    DeletingService,
    PreviewsService,
    LogService,
    UndoingTeamsService,
  ],
})
export class HousekeepingModule {}
