import { deviceStorage, tabStorage } from '../ui/storage';

const SESSION = 'balut-session';
const VIEW_LINK = 'balut-view-link';

/** A view link opened in this tab comes first, for a club that the account does not belong to. */
export function storedToken(): string | null {
  return tabStorage.get(VIEW_LINK) ?? deviceStorage.get(SESSION) ?? deviceStorage.get(VIEW_LINK);
}

export function keepSession(token: string): void {
  tabStorage.remove(VIEW_LINK);
  deviceStorage.set(SESSION, token);
}

export function keepViewLink(token: string, overSession: boolean): void {
  deviceStorage.set(VIEW_LINK, token);
  if (overSession) tabStorage.set(VIEW_LINK, token);
}

export function forgetToken(token: string | null): void {
  for (const storage of [deviceStorage, tabStorage]) {
    for (const key of [SESSION, VIEW_LINK]) if (storage.get(key) === token) storage.remove(key);
  }
}

/** A link carries its token after the #. */
export function linkToken(): string {
  return location.hash.slice(1);
}
