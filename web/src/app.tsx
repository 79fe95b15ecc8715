import './ui/preact-setup';
import { QueryClientProvider } from '@tanstack/react-query';
import { render } from 'preact';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { queries } from './api/reading';
import { prepareForOffline } from './offline/installing';
import { SCORER_PATHS } from './routes/page-code';
import { guardDoubleTaps } from './ui/double-taps';
import { lazyPage } from './ui/lazy-page';

guardDoubleTaps();

// The scorer's code is all in one part, so that an open table never has to fetch any on bad wifi.
const ScorerPages = lazyPage(async () => (await import('./routes/scorer-pages')).ScorerPages);
const MemberPages = lazyPage(async () => (await import('./routes/member-pages')).MemberPages);

function App(): ReactElement {
  const [path] = useLocation();
  return SCORER_PATHS.test(path) ? <ScorerPages /> : <MemberPages />;
}

export function showApp(root: HTMLElement): void {
  prepareForOffline();
  root.replaceChildren();
  render(
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>,
    root,
  );
}
