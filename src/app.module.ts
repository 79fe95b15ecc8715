import { Module } from '@nestjs/common';
import { AccessModule } from './features/access/access.module';
import { AccountsModule } from './features/accounts/accounts.module';
import { BackupsModule } from './features/backups/backups.module';
import { CalendarModule } from './features/calendar/calendar.module';
import { ClubsModule } from './features/clubs/clubs.module';
import { ExportsModule } from './features/exports/exports.module';
import { ImportsModule } from './features/imports/imports.module';
import { PadsModule } from './features/pads/pads.module';
import { PlayersModule } from './features/players/players.module';
import { PreviewsModule } from './features/previews/previews.module';
import { PrizesModule } from './features/prizes/prizes.module';
import { RecordsModule } from './features/records/records.module';
import { RosterModule } from './features/roster/roster.module';
import { RuleSetsModule } from './features/rule-sets/rule-sets.module';
import { SeasonsModule } from './features/seasons/seasons.module';
import { SeatingModule } from './features/seating/seating.module';
import { StandingsModule } from './features/standings/standings.module';
import { TournamentsModule } from './features/tournaments/tournaments.module';
import { WatchingModule } from './features/watching/watching.module';

/** Each feature imports only from those before it. */
@Module({
  imports: [
    AccessModule,
    AccountsModule,
    ClubsModule,
    PlayersModule,
    SeasonsModule,
    RuleSetsModule,
    TournamentsModule,
    PadsModule,
    SeatingModule,
    StandingsModule,
    PrizesModule,
    PreviewsModule,
    RecordsModule,
    RosterModule,
    CalendarModule,
    ImportsModule,
    ExportsModule,
    WatchingModule,
    BackupsModule,
  ],
})
export class AppModule {}
