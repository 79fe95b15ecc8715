import { useRef, type MouseEvent } from 'react';

const DOUBLE_TAP_MS = 300;
const FINGER_WIDTH = 24;

/** A tap changes what is under the finger, so the second half of a double tap would land on something else. */
export function useSingleTaps(): (event: MouseEvent) => void {
  const last = useRef({ at: -Infinity, x: 0, y: 0 });
  return (event) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    const { at, x, y } = last.current;
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < FINGER_WIDTH;
    if (isNear && event.timeStamp - at < DOUBLE_TAP_MS) {
      event.stopPropagation();
      event.preventDefault();
    } else if ((event.target as Element).closest('button')) {
      last.current = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    }
  };
}
