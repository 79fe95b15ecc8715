import { Global, Module } from '@nestjs/common';
import { releaseAbsent } from './features/scoring/writes/release-absent';
import { voidUnplayedPads } from './features/scoring/writes/unplayed-pads';
import { DependentTournaments } from './features/seasons/dependent-tournaments.port';
import { DependentTournamentsService } from './features/tournaments/dependent-tournaments.service';
import { PadChanges } from './features/tournaments/play/pad-changes.port';

const padChanges: PadChanges = { voidUnplayed: voidUnplayedPads, releaseAbsent };

/** The only two ways in which a feature calls a later one: by an abstract class that it declares. */
@Global()
@Module({
  providers: [
    { provide: DependentTournaments, useClass: DependentTournamentsService },
    { provide: PadChanges, useValue: padChanges },
  ],
  exports: [DependentTournaments, PadChanges],
})
export class PortsModule {}
