import { navigate } from 'wouter/use-browser-location';
import { keepSession } from '../api/credential';
import { queries } from '../api/reading';

/** Nothing that the last person could read may stay behind. Replacing also drops a link's token. */
export function startAfresh(at: string): void {
  queries.clear();
  navigate(at, { replace: true });
}

export function signedIn(token: string, at: string): void {
  keepSession(token);
  startAfresh(at);
}
