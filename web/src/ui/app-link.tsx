import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { canInstall, isInstalled } from '../offline/installing';

/** An installed app has no address bar, so this is its way to another club or a new link. */
export function AppLink(): ReactNode {
  if (!canInstall) return null;
  return (
    <>
      <Link href="/app">{isInstalled() ? 'Open a link' : 'Install the app'}</Link>
      {' · '}
    </>
  );
}
