import { Module } from '@nestjs/common';
import { LiveBackups } from '../../platform/backups/live-backups';
import { CashModule } from '../cash/cash.module';
import { ClubsModule } from '../clubs/clubs.module';
import { IdentityModule } from '../identity/identity.module';
import { PlayersModule } from '../players/players.module';
import { ResultsModule } from '../results/results.module';
import { ScoringModule } from '../scoring/scoring.module';
import { SeasonsModule } from '../seasons/seasons.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { AnnouncementController } from './announcement/announcement.controller';
import { AnnouncementService } from './announcement/announcement.service';
import { AutomaticBackups } from './backups/automatic-backups';
import { BackupsController } from './backups/backups.controller';
import { BackupsService } from './backups/backups.service';
import { CalendarController } from './calendar/calendar.controller';
import { CalendarService } from './calendar/calendar.service';
import { CashSheetsController } from './cash-sheets/cash-sheets.controller';
import { CashSheetsService } from './cash-sheets/cash-sheets.service';
import { Downloads } from './export/downloads';
import { ExportsController } from './export/exports.controller';
import { ExportsService } from './export/exports.service';
import { PadPrintingService } from './export/pad-printing.service';
import { ResultsPrintingService } from './export/results-printing.service';
import { FileReader } from './import/file-reader';
import { ImportedCardsService } from './import/imported-cards.service';
import { ImportsController } from './import/imports.controller';
import { ImportsService } from './import/imports.service';
import { ImportPreviewService } from './import/preview.service';
import { UndoService } from './import/undo/undo.service';
import { PastedNamesController } from './pasted-names/pasted-names.controller';
import { PastedNamesService } from './pasted-names/pasted-names.service';
import { EmbeddedShield } from './public-pages/embedded-shield';
import { LinkPreviews } from './public-pages/link-previews';
import { PublicClubs } from './public-pages/public-clubs';
import { PublicPages } from './public-pages/public-pages';
import { PublicAnswers } from './publishing/public-answers';
import { PublishingController } from './publishing/publishing.controller';
import { PublishingService } from './publishing/publishing.service';
import { SiteMaker } from './publishing/site-maker';
import { SummariesController } from './summary/summaries.controller';
import { SummariesService } from './summary/summaries.service';
import { TeamSheetsController } from './team-sheets/team-sheets.controller';
import { TeamSheetsService } from './team-sheets/team-sheets.service';

/** What comes in or goes out as a file: spreadsheets, PDFs, calendars, published sites and backups. */
@Module({
  imports: [
    IdentityModule,
    ClubsModule,
    PlayersModule,
    SeasonsModule,
    TournamentsModule,
    ScoringModule,
    ResultsModule,
    CashModule,
  ],
  controllers: [
    AnnouncementController,
    CalendarController,
    ImportsController,
    PastedNamesController,
    TeamSheetsController,
    ExportsController,
    CashSheetsController,
    SummariesController,
    BackupsController,
    PublishingController,
  ],
  providers: [
    AnnouncementService,
    CalendarService,
    ImportedCardsService,
    FileReader,
    ImportsService,
    ImportPreviewService,
    UndoService,
    PastedNamesService,
    TeamSheetsService,
    Downloads,
    ExportsService,
    CashSheetsService,
    PadPrintingService,
    ResultsPrintingService,
    SummariesService,
    AutomaticBackups,
    BackupsService,
    LiveBackups,
    PublicClubs,
    LinkPreviews,
    EmbeddedShield,
    PublicPages,
    PublicAnswers,
    SiteMaker,
    PublishingService,
  ],
})
export class FilesModule {}
