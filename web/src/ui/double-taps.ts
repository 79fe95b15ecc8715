// A tap can put another button under the finger, or give the same one the opposite work. So the
// second half of a double tap counts only on the button that took the first, with the same words.

const DOUBLE_TAP_MS = 400;
const FINGER_WIDTH = 24;

let first: { tap: MouseEvent; button: Element; words: string | null } | null = null;
let isTouch = false;

/** Safari on a phone does not count taps. */
function isSecondHalf(tap: MouseEvent, { timeStamp, x, y }: MouseEvent): boolean {
  const isNear = Math.hypot(tap.x - x, tap.y - y) < FINGER_WIDTH;
  return tap.detail > 1 || (isTouch && isNear && tap.timeStamp - timeStamp < DOUBLE_TAP_MS);
}

function stopIfStray(tap: MouseEvent): void {
  const isByKeyboard = tap.detail === 0;
  if (isByKeyboard) return;
  const button = (tap.target as Element).closest('button');
  const hasChanged = button !== first?.button || button.textContent !== first.words;
  if (first && hasChanged && isSecondHalf(tap, first.tap)) {
    tap.stopPropagation();
    tap.preventDefault();
  } else first = button && { tap, button, words: button.textContent };
}

export function guardDoubleTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', stopIfStray, true);
}
