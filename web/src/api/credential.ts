const SESSION = 'balut-session';
const VIEW_LINK = 'balut-view-link';

/** A view link opened in this tab comes first, for a club that the account does not belong to. */
export function storedToken(): string | null {
  return (
    sessionStorage.getItem(VIEW_LINK) ??
    localStorage.getItem(SESSION) ??
    localStorage.getItem(VIEW_LINK)
  );
}

export function keepSession(token: string): void {
  sessionStorage.removeItem(VIEW_LINK);
  localStorage.setItem(SESSION, token);
}

export function keepViewLink(token: string, overSession: boolean): void {
  localStorage.setItem(VIEW_LINK, token);
  if (overSession) sessionStorage.setItem(VIEW_LINK, token);
}

export function forgetToken(token: string | null): void {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of [SESSION, VIEW_LINK])
      if (storage.getItem(key) === token) storage.removeItem(key);
  }
}

/** A link carries its token after the #. */
export function linkToken(): string {
  return location.hash.slice(1);
}
