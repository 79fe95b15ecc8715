import type { ReactElement } from 'react';
import { api, download } from '../api/client';
import { useRead } from '../api/reading';
import { Action } from '../ui/forms/form';
import { LinkForm } from '../ui/sharing/shared-link';
import { Loaded } from '../ui/states';
import { useClub } from './club-frame';

/** A calendar app can follow only a server that it reaches from anywhere. */
export function CalendarWays(): ReactElement {
  const { slug, isMember } = useClub();
  return (
    <Loaded from={useRead('/server', {})}>
      {({ reach }) => (
        <>
          {reach === 'internet' && isMember && (
            <LinkForm make={() => api.post('/clubs/{slug}/calendar-link', { slug })}>
              <p>
                Subscribe to a link in your calendar app, and it follows any change. It shows each
                night&apos;s time, venue and notes, and replaces any that you made before.
              </p>
            </LinkForm>
          )}
          <p>
            A file has the club&apos;s nights as they are now. Open it with your calendar app, and
            fetch it again if a date changes.
          </p>
          <Action onClick={() => download('get', '/clubs/{slug}/calendar.ics', { slug })}>
            Download the dates
          </Action>
        </>
      )}
    </Loaded>
  );
}
