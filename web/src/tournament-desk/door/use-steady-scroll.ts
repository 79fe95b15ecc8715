import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * Scrolls for the door list. It stays where it is on the screen when a notice comes or goes above it,
 * as on bad wifi. It shows its first rows when `filter` changes.
 */
export function useSteadyScroll(
  filter: string,
  opensOnList: boolean,
): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);

  useEffect(() => {
    const element = list.current!;
    if (opensOnList) element.scrollIntoView();
    let top = element.getBoundingClientRect().top;
    const note = (): void => void (top = element.getBoundingClientRect().top);
    let heightAbove = top + scrollY;
    const resizes = new ResizeObserver(() => {
      const now = element.getBoundingClientRect().top;
      if (Math.abs(now + scrollY - heightAbove) >= 1) scrollBy(0, now - top);
      note();
      heightAbove = top + scrollY;
    });
    resizes.observe(document.body);
    addEventListener('scroll', note);
    return () => {
      resizes.disconnect();
      removeEventListener('scroll', note);
    };
  }, [opensOnList]);

  const shown = useRef(filter);
  useLayoutEffect(() => {
    if (shown.current === filter) return;
    shown.current = filter;
    // A phone's keyboard covers the lower half of the screen.
    const isPhone = matchMedia('(pointer: coarse)').matches;
    if (isPhone || list.current!.getBoundingClientRect().top < 0) list.current!.scrollIntoView();
  }, [filter]);

  return list;
}
