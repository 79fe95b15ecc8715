import { ownToken } from '../api/credential';
import { deviceStorage } from '../storage/browser-storage';

const LAST_CLUB = 'balut-last-club';

export function lastClub(): string | null {
  return deviceStorage.get(LAST_CLUB);
}

export function noteLastClub(slug: string | null): void {
  if (slug) deviceStorage.set(LAST_CLUB, slug);
  else deviceStorage.remove(LAST_CLUB);
}

/** The installed app begins at /start. On an iPhone it first has nothing stored, and asks for a link. */
export function openLastClub(): void {
  if (location.pathname !== '/start') return;
  const slug = lastClub();
  const otherwise = ownToken() ? '/' : '/app';
  history.replaceState(null, '', slug ? `/clubs/${slug}` : otherwise);
}
