import { deviceStorage } from '../storage/browser-storage';

const KEY = 'balut-sign-up-links';
const MOST_KEPT = 12;

interface SignUpLink {
  tournamentId: string;
  token: string;
}

/** The one opened last comes first. A night can have several, since an old message may hold an ended one. */
export function signUpLinks(): SignUpLink[] {
  return deviceStorage.getJson<SignUpLink[]>(KEY) ?? [];
}

export function signUpTokenFor(tournamentId: string | undefined): string | null {
  return signUpLinks().find((link) => link.tournamentId === tournamentId)?.token ?? null;
}

/** A chat can take the full stop after a link for a part of it. */
function linkInAddress(): SignUpLink | null {
  const address = location.pathname + location.hash;
  const [, tournamentId, token] = /^\/tournaments\/([^/]+)\/sign-ups#([\w-]+)/.exec(address) ?? [];
  return tournamentId && token ? { tournamentId, token } : null;
}

/** The token stays in the address, so that a chat's own browser can hand it to the phone's. Says whether there is one. */
export function keepSignUpLink(): boolean {
  const link = linkInAddress();
  if (link) store([link, ...signUpLinks().filter(({ token }) => token !== link.token)]);
  return link !== null;
}

export function forgetSignUpLink(token: string): void {
  store(signUpLinks().filter((link) => link.token !== token));
}

/** Whether the server has refused the link that opened this page. */
export function hasSignUpLinkEnded(): boolean {
  const link = linkInAddress();
  return link !== null && !signUpLinks().some(({ token }) => token === link.token);
}

function store(links: SignUpLink[]): void {
  if (links.length > 0) deviceStorage.set(KEY, JSON.stringify(links.slice(0, MOST_KEPT)));
  else deviceStorage.remove(KEY);
}
