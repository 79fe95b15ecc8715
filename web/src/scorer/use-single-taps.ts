import { useRef, type MouseEvent } from 'react';

const DOUBLE_TAP_MS = 300;
const FINGER_WIDTH = 24;

/** Each tap changes the keys, so the second half of a double tap would land on quite another one. */
export function useSingleTaps(): (event: MouseEvent) => void {
  const last = useRef({ at: -Infinity, x: 0, y: 0 });
  return (event) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || !(event.target as Element).closest('.thumb button')) return;
    const { at, x, y } = last.current;
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < FINGER_WIDTH;
    if (isNear && event.timeStamp - at < DOUBLE_TAP_MS) event.stopPropagation();
    else last.current = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  };
}
