import { hasViewLinkEnded, ownToken } from '../api/credential';

/**
 * Where a server has one public club, the front page's HTML names it. A stranger then begins at
 * that club, without the request that `FrontPage` would wait for.
 */
export function openFrontClub(): void {
  const slug = document.querySelector<HTMLMetaElement>('meta[name=front-club]')?.content;
  if (slug && location.pathname === '/' && !ownToken() && !hasViewLinkEnded())
    history.replaceState(null, '', `/clubs/${slug}`);
}
