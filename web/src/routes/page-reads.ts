import type { Answer, Item, Params, Path } from '../api/route-types';
import { shownSeason } from '../api/shown-season';
import { deviceStorage } from '../storage/browser-storage';

/** Gives nothing where a read fails: the page that makes the same read says so. */
export interface Reader {
  read<P extends Path<'get'>>(
    path: P,
    params: Params<'get', P>,
  ): Promise<Answer<'get', P> | undefined>;
  list<P extends Path<'get'>>(path: P, params: Params<'get', P>): Promise<Item<P>[] | undefined>;
}

type Address = Pick<URL, 'pathname' | 'search'>;

/**
 * Makes the reads that a club's or a tournament's page begins with, side by side. The page still
 * makes each itself, so one that is missing here only comes later.
 */
export function startPageReads(reader: Reader, { pathname, search }: Address): void {
  const [, kind, id, tab = '', within] = pathname.split('/');
  if (kind === 'tournaments' && id) ofTournament(reader, id, tab);
  if (kind !== 'clubs' || !id) return;

  const key = { slug: id };
  if (tab === 'shield') return ofShield(reader, id, search);
  void reader.read('/clubs/{slug}', key);
  if (tab === '') void reader.read('/clubs/{slug}/home', key);
  if (tab === 'calendar') void reader.read('/clubs/{slug}/nights', key);
  if (tab === 'honours') void reader.read('/clubs/{slug}/honours', key);
  if (tab !== 'players') return;
  if (within) void reader.read('/players/{playerId}/career', { playerId: within });
  else void reader.list('/clubs/{slug}/players', key);
}

function ofShield(reader: Reader, slug: string, search: string): void {
  async function findSeason(): Promise<string | undefined> {
    const [club, seasons] = await Promise.all([
      reader.read('/clubs/{slug}', { slug }),
      reader.list('/clubs/{slug}/seasons', { slug }),
    ]);
    return club && seasons && shownSeason(seasons, club.today, search)?.id;
  }
  const readShield = (seasonId: string): void =>
    void reader.read('/seasons/{seasonId}/standings', { seasonId });
  const finding = findSeason();
  const asked = new URLSearchParams(search).get('season');
  if (asked) readShield(asked);
  else void withGuess(`season of ${slug}`, finding, readShield);
}

function ofTournament(reader: Reader, tournamentId: string, tab: string): void {
  const key = { tournamentId };
  const finding = reader.read('/tournaments/{tournamentId}', key).then((found) => found?.club);
  if (tab === '') void reader.read('/tournaments/{tournamentId}/standings', key);
  if (tab === 'seats') void reader.read('/tournaments/{tournamentId}/draw', key);
  if (tab === 'sign-ups') void reader.list('/tournaments/{tournamentId}/sign-ups', key);
  void withGuess('club', finding, (slug) => {
    void reader.read('/clubs/{slug}', { slug });
    if (tab === 'sign-ups') void reader.list('/clubs/{slug}/players', { slug });
  });
}

/**
 * For a read that needs an id from another's answer. It is tried at once with the id of last time,
 * and again if that was wrong. A wrong guess is an answer that no page asks for.
 */
export async function withGuess(
  name: string,
  finding: Promise<string | undefined>,
  readBy: (id: string) => void,
): Promise<void> {
  const key = `balut-guess ${name}`;
  const guess = deviceStorage.get(key);
  if (guess) readBy(guess);
  const found = await finding;
  if (!found || found === guess) return;
  readBy(found);
  deviceStorage.set(key, found);
}
