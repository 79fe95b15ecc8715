import { useEffect, useRef } from 'react';

// While anything is open over a page, the history has one more entry for the same address, so that
// Back lands on the page's own. The extra entry is never removed: history.back() is asynchronous,
// and would race with whatever the person does next.
const PAGE_ENTRY = 'page under an overlay';
const EXTRA_ENTRY = 'overlay';

const closers: (() => void)[] = [];
// Forward would leave the page too. A new entry clears whatever lies ahead.
let mayHaveForward = true;

function addEntry(): void {
  if (history.state === EXTRA_ENTRY && !mayHaveForward) return;
  mayHaveForward = false;
  history.replaceState(PAGE_ENTRY, '');
  history.pushState(EXTRA_ENTRY, '');
}

addEventListener('popstate', () => {
  mayHaveForward = true;
  if (history.state !== PAGE_ENTRY) return;
  const closeTopmost = closers.at(-1);
  if (closeTopmost) {
    addEntry();
    closeTopmost();
  } else {
    // With nothing open, the person meant to leave the page.
    history.replaceState(null, '');
    history.back();
  }
});

/** While the component is shown, the browser's Back calls `onBack`, and does not leave the page. */
export function useBackButton(onBack: (() => void) | null): void {
  const isWanted = onBack !== null;
  const latest = useRef(onBack);
  useEffect(() => {
    latest.current = onBack;
  });
  useEffect(() => {
    if (!isWanted) return;
    const close = (): void => latest.current?.();
    closers.push(close);
    addEntry();
    return () => void closers.splice(closers.indexOf(close), 1);
  }, [isWanted]);
}
