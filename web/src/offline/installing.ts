import { noop } from 'es-toolkit';
import { published } from '../api/published';
import { keepAnswers } from './kept-answers';
import { untilLineIsQuiet } from './quiet-line';

/** A browser offers service workers only over HTTPS, and on localhost. */
export const canInstall =
  !published && import.meta.env.MODE === 'production' && 'serviceWorker' in navigator;

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

/** Lets the pages be installed, and open with no network. */
export function prepareForOffline(): void {
  if (!canInstall) return;
  keepAnswers();
  untilLineIsQuiet().then(install).catch(noop);
}

async function install(): Promise<void> {
  const links = { manifest: '/manifest.webmanifest', 'apple-touch-icon': '/icon-192.png' };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  }
  await navigator.serviceWorker.register('/service-worker.js');
}
