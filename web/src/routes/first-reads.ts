import { linkToken, ownToken, sessionToken } from '../api/credential';
import type { ReadEarly } from '../api/early-reads';
import { shownSeason } from '../club/shield/shown-season';
import { addressOfLink } from '../scorer/sync/table-links';
import { deviceStorage } from '../storage/browser-storage';

/** As useList asks for a list. */
const WHOLE_LIST = { limit: 500 };

/**
 * Makes the reads that the page at this address begins with, side by side, and without waiting for
 * its code. The page still makes each itself, and so one that is missing here only comes later.
 */
export async function firstReads(read: ReadEarly): Promise<void> {
  const [, kind, id, tab = '', within] = location.pathname.split('/');
  if (kind === 'table') return ofTableLink(read, linkToken());
  if (kind === 'view') return ofViewLink(read, linkToken());
  if (tab === 'tables') return;

  const token = ownToken();
  if (kind === 'clubs' && id) void ofClub(read, token, id, tab, within);
  if (kind === 'tournaments' && id) void ofTournament(read, token, id, tab);
  if (token) await read(token, '/sessions/current', {});
}

async function ofClub(
  read: ReadEarly,
  token: string | null,
  slug: string,
  tab: string,
  playerId?: string,
): Promise<void> {
  const club = read(token, '/clubs/{slug}', { slug });
  if (tab === '') void read(token, '/clubs/{slug}/home', { slug });
  if (tab === 'calendar') void read(token, '/clubs/{slug}/nights', { slug });
  if (tab === 'honours') void read(token, '/clubs/{slug}/honours', { slug });
  if (tab === 'players' && playerId) void read(token, '/players/{playerId}/career', { playerId });
  else if (tab === 'players') void read(token, '/clubs/{slug}/players', { slug, ...WHOLE_LIST });
  if (tab !== 'shield') return;

  const seasons = await read(token, '/clubs/{slug}/seasons', { slug, ...WHOLE_LIST });
  const today = (await club)?.today;
  const season = seasons && today && shownSeason(seasons.items, today, location.search);
  if (season) await read(token, '/seasons/{seasonId}/standings', { seasonId: season.id });
}

async function ofTournament(
  read: ReadEarly,
  token: string | null,
  tournamentId: string,
  tab: string,
): Promise<void> {
  const key = { tournamentId };
  const opening = read(token, '/tournaments/{tournamentId}', key);
  if (tab === '') void read(token, '/tournaments/{tournamentId}/standings', key);
  if (tab === 'seats') void read(token, '/tournaments/{tournamentId}/draw', key);
  const tournament = await opening;
  if (tournament) await read(token, '/clubs/{slug}', { slug: tournament.club });
}

async function ofViewLink(read: ReadEarly, link: string): Promise<void> {
  const slug = (await read(link, '/sessions/current', {}))?.club;
  if (slug) await ofClub(read, sessionToken() ?? link, slug, '');
}

async function ofTableLink(read: ReadEarly, link: string): Promise<void> {
  // A table that this phone knows is shown from its storage, and sends before it reads.
  if (addressOfLink(deviceStorage, link)) return;
  const { tournamentId, table } = (await read(link, '/sessions/current', {})) ?? {};
  if (!tournamentId || !table) return;
  void read(link, '/tournaments/{tournamentId}', { tournamentId });
  void read(link, '/tournaments/{tournamentId}/tables/{table}', { tournamentId, table });
  void read(link, '/tournaments/{tournamentId}/pads', { tournamentId, table });
}
