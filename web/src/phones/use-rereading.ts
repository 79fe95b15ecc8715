import { useEffect } from 'react';
import type { Reading } from '../api/reading';

/** For what changes with no write to the club, such as the laptop's network. */
export function useRereading({ refetch }: Reading<unknown>, everyMs: number | null): void {
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => void refetch(), everyMs);
    return () => clearInterval(timer);
  }, [refetch, everyMs]);
}
