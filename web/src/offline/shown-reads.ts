import { useEffect } from 'react';

/** For each part of the page that shows a read, whether it has anything to show. */
const parts = new Set<{ hasData: boolean }>();
const listeners = new Set<() => void>();

export function useShownRead(hasData: boolean): void {
  useEffect(() => {
    const part = { hasData };
    const announce = (): void => listeners.forEach((listener) => listener());
    parts.add(part);
    announce();
    return () => {
      parts.delete(part);
      announce();
    };
  }, [hasData]);
}

export function onShownReads(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether every read that the page is to show is still on its way, or has failed. */
export function isPageEmpty(): boolean {
  return parts.size > 0 && ![...parts].some(({ hasData }) => hasData);
}
