import { Injectable } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { AnswerCache } from '../../../platform/http/answer-cache';
import type { LinkPreview } from '../../../platform/server/page-head';
import { loadClub } from '../../clubs/club-store';
import type { ClubAccess } from '../../identity/access/club-access';
import { Player } from '../../players/player.entity';
import { StandingsService } from '../../results/standings/standings.service';
import { Tournament } from '../../tournaments/tournament.entity';
import { daysInWords, whenInWords } from '../summary/summary-words';
import { winnersInWords } from './winners-in-words';
import { PublicClubs } from './public-clubs';

const CLUB_PAGE = /^\/clubs\/([^/]+)(\/[a-z]+)?\/?$/;
const PLAYER_PAGE = /^\/clubs\/([^/]+)\/players\/([^/]+)\/?$/;
const TOURNAMENT_PAGE = /^\/tournaments\/([^/]+)(?:\/[a-z-]+)?\/?$/;

/** A page's part of its preview. */
interface Words {
  /** Stands before the club's name. The club's home has none. */
  heading?: string;
  description: string;
  /** Its path in the API, where the page has a picture other than the crest. */
  picture?: string;
}

/** These name no leader: a chat app keeps a preview for weeks, and ranking would hold up the page. */
const CLUB_PAGES: Partial<Record<string, Words>> = {
  '': { description: "The next night, the last night's podium and the leaders of the Shield." },
  '/shield': { heading: 'The Shield', description: "The season's standings, and the race so far." },
  '/calendar': { heading: 'Nights', description: 'The nights to come, and who won those played.' },
  '/players': { heading: 'Players', description: "The club's players, each with their results." },
  '/honours': { heading: 'Honours', description: "The club's champions, and its records." },
};

function ofOpenTournament(tournament: Tournament): Words {
  const heading = `${tournament.name}, ${whenInWords(tournament)}`;
  if (tournament.cancelled)
    return { heading: `Cancelled: ${heading}`, description: 'This night is cancelled.' };
  const about = 'The seats, and the standings as the games are played.';
  return { heading, description: tournament.venue ? `${tournament.venue}. ${about}` : about };
}

/** What the HTML of a public club's pages says of them. It is on the way of every visit. */
@Injectable()
export class LinkPreviews {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly cache: AnswerCache,
    private readonly clubs: PublicClubs,
    private readonly standings: StandingsService,
  ) {}

  async of(path: string): Promise<LinkPreview | null> {
    if (path === '/') return this.ofFrontPage();

    const [, slug, tab = ''] = CLUB_PAGE.exec(path) ?? [];
    const words = CLUB_PAGES[tab];
    if (slug && words) {
      const access = await this.clubs.open('slug', slug);
      return access && this.complete(access, path, tab, () => Promise.resolve(words));
    }

    const [, playersSlug, playerId] = PLAYER_PAGE.exec(path) ?? [];
    if (playerId) {
      const access = await this.clubs.open('playerId', playerId);
      if (!access || access.club.slug !== playersSlug) return null;
      return this.complete(access, path, playerId, () => this.ofPlayer(playerId));
    }

    const [, id] = TOURNAMENT_PAGE.exec(path) ?? [];
    if (!id) return null;
    const access = await this.clubs.open('tournamentId', id);
    return access && this.complete(access, path, id, () => this.ofTournament(access, id));
  }

  private async ofFrontPage(): Promise<LinkPreview | null> {
    const [slug, another] = await this.clubs.firstSlugs(2);
    if (!slug) return null;
    if (another) {
      const about = { title: 'Balut clubs', description: 'Their nights, standings and honours.' };
      return { ...about, siteName: 'Balut Club', url: `${this.settings.publicUrl}/`, image: null };
    }
    const home = await this.of(`/clubs/${slug}`);
    return home && { ...home, hints: { 'front-club': slug } };
  }

  private async ofPlayer(id: string): Promise<Words> {
    const { name } = await this.database.db.findOneByOrFail(Player, { id });
    return { heading: name, description: `The Shield places, trophies and nights of ${name}.` };
  }

  private async ofTournament(access: ClubAccess, id: string): Promise<Words> {
    const tournament = await this.database.db.findOneByOrFail(Tournament, { id });
    if (!tournament.closedAt) return ofOpenTournament(tournament);
    const heading = `${tournament.name}, ${daysInWords(tournament)}`;
    const results = await this.standings.ofTournament(access, id);
    const winners = winnersInWords(results);
    if (!winners) return { heading, description: 'No game was played.' };
    const picture = `/tournaments/${id}/summary.png?v=${access.club.resultsVersion}`;
    return { heading, description: winners, picture };
  }

  /** The words about one `subject` are kept until the club's results change, as its name and crest do. */
  private async complete(
    access: ClubAccess,
    path: string,
    subject: string,
    describe: () => Promise<Words>,
  ): Promise<LinkPreview> {
    const { id, slug, name, resultsVersion } = access.club;
    const key = [id, 'link preview', subject].join('\n');
    const { words, crest } = await this.cache.keep(key, resultsVersion, async () => ({
      words: await describe(),
      crest: (await loadClub(this.database.db, access)).crest,
      size: 0,
    }));
    const { publicUrl } = this.settings;
    // A picture's address changes with it, since chat apps keep what they have fetched.
    const picture = words.picture ?? (crest && `/clubs/${slug}/crest.png?v=${crest}`);
    return {
      title: words.heading ? `${words.heading} · ${name}` : name,
      description: words.description,
      siteName: name,
      url: publicUrl + path,
      image: picture ? { url: `${publicUrl}/api/v1${picture}`, isLarge: 'picture' in words } : null,
    };
  }
}
