import { Global, Module } from '@nestjs/common';
import { InvitedPlayers } from './features/clubs/members/invited-players.port';
import { CategoryPrizes } from './features/players/categories/category-prizes.port';
import { OpenEntries } from './features/players/categories/open-entries.port';
import { InvitedRosterPlayers } from './features/players/invited-players';
import { releaseAbsent } from './features/scoring/writes/release-absent';
import { voidUnplayedPads } from './features/scoring/writes/unplayed-pads';
import { DependentTournaments } from './features/seasons/dependent-tournaments.port';
import { followCategories } from './features/tournaments/categories/open-entries';
import { DependentTournamentsService } from './features/tournaments/dependent-tournaments.service';
import { PadChanges } from './features/tournaments/play/pad-changes.port';
import { renameCategoryPrizes } from './features/tournaments/prize-lists/prize-list-store';

const padChanges: PadChanges = { voidUnplayed: voidUnplayedPads, releaseAbsent };
const openEntries: OpenEntries = { follow: followCategories };
const categoryPrizes: CategoryPrizes = { rename: renameCategoryPrizes };

/** The only ways in which a feature calls a later one: by an abstract class that it declares. */
@Global()
@Module({
  providers: [
    { provide: InvitedPlayers, useClass: InvitedRosterPlayers },
    { provide: DependentTournaments, useClass: DependentTournamentsService },
    { provide: OpenEntries, useValue: openEntries },
    { provide: CategoryPrizes, useValue: categoryPrizes },
    { provide: PadChanges, useValue: padChanges },
  ],
  exports: [InvitedPlayers, DependentTournaments, OpenEntries, CategoryPrizes, PadChanges],
})
export class PortsModule {}
