import { clamp } from 'es-toolkit';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';

/** Smaller than this cannot be read across a room, and a name is cut instead. */
const SMALLEST = 0.5;
const LARGEST = 1.4;
/** Type does not scale quite evenly. */
const MARGIN = 0.97;

/** Sets its content in the largest type at which all of it fits the screen. */
export function Fitted({ children }: { children: ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => fitContent(frame.current!);
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  });
  return (
    <div className="screen-fitted" ref={frame}>
      <div>{children}</div>
    </div>
  );
}

function fitContent(frame: HTMLElement): void {
  const content = frame.firstElementChild as HTMLElement;
  Object.assign(content.style, { fontSize: '1em', width: 'max-content', height: 'auto' });
  const room = Math.min(
    frame.clientWidth / content.offsetWidth,
    frame.clientHeight / content.offsetHeight,
  );
  const scale = clamp(room * MARGIN, SMALLEST, LARGEST);
  Object.assign(content.style, { fontSize: `${scale}em`, width: '', height: '100%' });
}
