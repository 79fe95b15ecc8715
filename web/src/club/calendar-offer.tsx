import type { ReactNode } from 'react';
import { api } from '../api/client';
import { LinkMaker } from '../ui/sharing/shared-link';
import { useClub } from './club-frame';

export function CalendarOffer(): ReactNode {
  const { slug, isMember } = useClub();
  if (!isMember) return null;
  return (
    <LinkMaker
      label="Add to my calendar"
      make={() => api.post('/clubs/{slug}/calendar-link', { slug })}
    >
      <p>
        Subscribe to this link in your calendar app. It shows only the dates, and replaces any that
        you made before.
      </p>
    </LinkMaker>
  );
}
