import { Module } from '@nestjs/common';
import { CashModule } from '../cash/cash.module';
import { ClubsModule } from '../clubs/clubs.module';
import { ResultsModule } from '../results/results.module';
import { SeasonsModule } from '../seasons/seasons.module';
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
import { RescoringPlans } from './rescoring/rescoring-plans';
import { RescoringPreviews } from './rescoring/rescoring-previews.service';
import { RescoringController } from './rescoring/rescoring.controller';
import { RescoringService } from './rescoring/rescoring.service';
import { RosterController } from './roster.controller';
import { UndoingTeamsController } from './undoing-teams/undoing-teams.controller';
import { UndoingTeamsService } from './undoing-teams/undoing-teams.service';

/** What spans several features' tables, which it changes by calling their owners. */
@Module({
  imports: [ClubsModule, SeasonsModule, TournamentsModule, ResultsModule, CashModule],
  controllers: [
    RosterController,
    DeletingController,
    PreviewsController,
    ClubLogController,
    UndoingTeamsController,
    RescoringController,
  ],
  providers: [
    AnonymisingService,
    AttendanceService,
    MergingService,
    DeletingService,
    PreviewsService,
    RescoringPlans,
    RescoringService,
    RescoringPreviews,
    LogService,
    UndoingTeamsService,
  ],
})
export class HousekeepingModule {}
