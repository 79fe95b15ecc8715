import { useRef } from 'react';
import { followsWithin, isByKeyboard } from './double-taps';

/** Short, since a scorer's next key is often where the last one was. */
const DOUBLE_TAP_MS = 300;

/** Stricter than `guardDoubleTaps`: it drops a second half on a button that looks the same, too. */
export function useSingleTaps(): (tap: MouseEvent) => void {
  const first = useRef<MouseEvent | null>(null);
  return (tap) => {
    if (isByKeyboard(tap)) return;
    if (first.current && followsWithin(DOUBLE_TAP_MS, tap, first.current)) {
      tap.stopPropagation();
      tap.preventDefault();
    } else if ((tap.target as Element).closest('button')) first.current = tap;
  };
}
