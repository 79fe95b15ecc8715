import { listQuery, queries, readQuery } from '../api/reading';
import { startPageReads, type Reader } from './page-reads';

const nothing = (): undefined => undefined;

/** What has been read before is left to its page, which shows it and reads it again. */
const intoCache: Reader = {
  read: (path, params) => queries.ensureQueryData(readQuery(path, params)).catch(nothing),
  list: (path, params) => queries.ensureQueryData(listQuery(path, params)).catch(nothing),
};

/**
 * Starts a page's reads as its link is followed: for a tab, as soon as it is touched. Any other link
 * waits for the click, since scrolling a table touches many. Gives the way to stop.
 */
export function readOnFollowing(): () => void {
  function start({ type, target }: Event): void {
    const links = type === 'click' ? 'a[href^="/"]' : 'nav a';
    const link = (target as Element).closest<HTMLAnchorElement>(links);
    // Only within a club is it certain that the present credential is also the next page's.
    if (link && /^\/(clubs|tournaments)\//.test(location.pathname)) startPageReads(intoCache, link);
  }
  const stopping = new AbortController();
  for (const type of ['pointerdown', 'click'])
    addEventListener(type, start, { capture: true, signal: stopping.signal });
  return () => stopping.abort();
}
