import { Module } from '@nestjs/common';
import { CashModule } from './features/cash/cash.module';
import { ClubsModule } from './features/clubs/clubs.module';
import { FilesModule } from './features/files/files.module';
import { HousekeepingModule } from './features/housekeeping/housekeeping.module';
import { IdentityModule } from './features/identity/identity.module';
import { PlayersModule } from './features/players/players.module';
import { ResultsModule } from './features/results/results.module';
import { ScoringModule } from './features/scoring/scoring.module';
import { SeasonsModule } from './features/seasons/seasons.module';
import { TournamentsModule } from './features/tournaments/tournaments.module';
import { PortsModule } from './ports.module';

/** Each feature imports only from those before it. */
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
    FilesModule,
    HousekeepingModule,
    PortsModule,
  ],
})
export class AppModule {}
