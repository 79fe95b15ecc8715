// Small, so that it runs while the rest is still on its way. It imports nothing of Preact.
import { openFrontClub } from './account/front-club';
import { keepSignUpLink } from './api/sign-up-links';
import { openLastClub } from './offline/last-club';
import { startFirstReads } from './routes/first-reads';
import { codeFor } from './routes/page-code';
import './styles/base.css';
import './styles/colophon.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/opening.css';

async function start(root: HTMLElement): Promise<void> {
  openFrontClub();
  openLastClub();
  keepSignUpLink();
  // A night's new link differs from its old one only after the #, which loads no page.
  addEventListener('hashchange', () => keepSignUpLink() && location.reload());
  const links = document.querySelector<HTMLTemplateElement>(`#code-${codeFor(location.pathname)}`);
  if (links) document.head.append(links.content);
  startFirstReads();
  // A browser that has this has all else that the pages use.
  if (!('toSorted' in Array.prototype)) await import('./polyfills');
  const { showApp } = await import('./app');
  showApp(root);
}

// It is gone where too-old.js has put its notice in its place.
const root = document.getElementById('app');
if (root) start(root).catch(() => root.classList.add('failed'));
