import type { ReactElement, ReactNode } from 'react';
import { api, download } from '../api/client';
import { published } from '../api/published';
import { useRead } from '../api/reading';
import { Opener } from '../ui/dialog';
import { Action } from '../ui/forms/form';
import { LinkForm } from '../ui/sharing/shared-link';
import { Loaded } from '../ui/states';
import { useClub } from './club-frame';

/** A published site has no server to write the calendar. */
export function CalendarOffer(): ReactNode {
  if (published) return null;
  return <Opener label="Add to my calendar">{() => <CalendarWays />}</Opener>;
}

/** A calendar app can follow only a server that it reaches from anywhere. */
function CalendarWays(): ReactElement {
  const { slug, isMember } = useClub();
  return (
    <Loaded from={useRead('/server', {})}>
      {({ reach }) => (
        <>
          {reach === 'internet' && isMember && (
            <LinkForm make={() => api.post('/clubs/{slug}/calendar-link', { slug })}>
              <p>
                Subscribe to a link in your calendar app, and it follows any change. It shows only
                the dates, and replaces any that you made before.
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
