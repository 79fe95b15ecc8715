import type { ReactNode } from 'react';
import { published } from '../api/published';
import { Opener } from '../ui/dialog';
import { lazyPage } from '../ui/lazy-page';

const CalendarWays = lazyPage(async () => (await import('./calendar-ways')).CalendarWays);

/** A published site has no server to write the calendar. */
export function CalendarOffer(): ReactNode {
  if (published) return null;
  return <Opener label="Add to my calendar">{() => <CalendarWays />}</Opener>;
}
