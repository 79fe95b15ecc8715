import { maxBy } from 'es-toolkit';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';

/** Smaller than this cannot be read across a room, and a name is cut instead. */
const SMALLEST = 0.5;
const LARGEST = 1.4;
/** Type does not scale quite evenly. */
const MARGIN = 0.97;
/** Long names take a second line only where all the type gets this much larger by it. */
const WORTH_WRAPPING = 1.2;
const WRAP_WIDTHS = ['22em', '16em', '12em'];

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
  const wrapAt = (width: string | null): void => {
    content.classList.toggle('wrapped', width !== null);
    content.style.setProperty('--widest', width);
  };
  const measure = (width: string | null): { width: string | null; scale: number } => {
    wrapAt(width);
    const across = frame.clientWidth / content.offsetWidth;
    const down = frame.clientHeight / content.offsetHeight;
    return { width, scale: Math.min(Math.min(across, down) * MARGIN, LARGEST) };
  };

  Object.assign(content.style, { fontSize: '1em', width: 'max-content', height: 'auto' });
  const unwrapped = measure(null);
  const wrapped = maxBy(WRAP_WIDTHS.map(measure), ({ scale }) => scale)!;
  const best =
    wrapped.scale >= Math.max(SMALLEST, unwrapped.scale * WORTH_WRAPPING) ? wrapped : unwrapped;
  wrapAt(best.width);
  const fontSize = `${Math.max(best.scale, SMALLEST)}em`;
  Object.assign(content.style, { fontSize, width: '', height: '100%' });
}
