import { Injectable } from '@nestjs/common';
import type { Page, PageQueryDto } from '../../../platform/http/page.dto';
import { ClubsService } from '../../clubs/clubs.service';
import type { ClubAccess } from '../../identity/access/club-access';
import type { ScopedClub } from '../../identity/access/scope';
import { PlayersService } from '../../players/players.service';
import { HistoryService } from '../../results/history/history.service';
import { PrizeListService } from '../../results/prizes/prize-list.service';
import { RecordsService } from '../../results/records/records.service';
import { StandingsService } from '../../results/standings/standings.service';
import { ProgressService } from '../../results/watching/progress.service';
import { PadReadingService } from '../../scoring/pads/pad-reading.service';
import { SeasonsService } from '../../seasons/seasons.service';
import { EntriesService } from '../../tournaments/entries/entries.service';
import { DrawService } from '../../tournaments/seating/draw.service';
import { TournamentsService } from '../../tournaments/tournaments.service';
import type { SavedFiles } from './saved-answers';

const PAGE_SIZE = 500;
/** Fewer, since each is scored as it is read, and others wait meanwhile. */
const PADS_A_PAGE = 150;

/** Asks what the members' pages ask, as a stranger at a public club. */
@Injectable()
export class PublicAnswers {
  constructor(
    private readonly clubs: ClubsService,
    private readonly players: PlayersService,
    private readonly seasons: SeasonsService,
    private readonly tournaments: TournamentsService,
    private readonly entries: EntriesService,
    private readonly draws: DrawService,
    private readonly pads: PadReadingService,
    private readonly standings: StandingsService,
    private readonly prizes: PrizeListService,
    private readonly progress: ProgressService,
    private readonly records: RecordsService,
    private readonly history: HistoryService,
  ) {}

  async ofClub(club: ScopedClub): Promise<SavedFiles['club']> {
    const access = asStranger(club);
    return {
      '/clubs/{slug}': await this.clubs.read(access),
      '/clubs/{slug}/home': await this.history.home(access),
      '/clubs/{slug}/nights': await this.history.nights(access),
      '/clubs/{slug}/seasons': await whole((query) => this.seasons.list(access, query)),
      '/clubs/{slug}/players': await whole((query) => this.players.list(access, query)),
    };
  }

  async ofHonours(club: ScopedClub): Promise<SavedFiles['honours']> {
    const access = asStranger(club);
    return {
      '/clubs/{slug}/honours': await this.records.honours(access),
      '/clubs/{slug}/wall': await this.records.wall(access),
      '/clubs/{slug}/records': await this.history.records(access),
    };
  }

  async ofSeason(club: ScopedClub, id: string): Promise<SavedFiles['season']> {
    const access = asStranger(club);
    return {
      '/seasons/{seasonId}/standings': await this.standings.shield(access, id),
      '/seasons/{seasonId}/race': await this.standings.race(access, id),
    };
  }

  async ofTournament(club: ScopedClub, id: string): Promise<SavedFiles['night']> {
    const access = asStranger(club);
    return {
      '/tournaments/{tournamentId}': await this.tournaments.read(access, id),
      '/tournaments/{tournamentId}/standings': await this.standings.ofTournament(access, id),
      '/tournaments/{tournamentId}/prizes': await this.prizes.read(access, id),
      '/tournaments/{tournamentId}/entries': await whole((query) =>
        this.entries.list(access, id, query),
      ),
      '/tournaments/{tournamentId}/draw': await this.draws.read(access, id),
      '/tournaments/{tournamentId}/progress': await this.progress.ofTournament(access, id),
    };
  }

  async ofPads(club: ScopedClub, id: string): Promise<SavedFiles['pads']> {
    const list = (query: PageQueryDto): ReturnType<PadReadingService['list']> =>
      this.pads.list(asStranger(club), id, query);
    return { '/tournaments/{tournamentId}/pads': await whole(list, PADS_A_PAGE) };
  }

  async ofPlayer(club: ScopedClub, id: string): Promise<SavedFiles['player']> {
    const access = asStranger(club);
    return {
      '/players/{playerId}/records': await this.records.ofPlayer(access, id),
      '/players/{playerId}/career': await this.history.career(access, id),
    };
  }
}

function asStranger(club: ScopedClub): ClubAccess {
  return { club, role: 'public', caller: null };
}

/** A list as one page. */
async function whole<Item>(
  list: (query: PageQueryDto) => Promise<Page<Item>>,
  limit = PAGE_SIZE,
): Promise<Page<Item>> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await list({ limit, cursor });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return { items, next: null };
}
