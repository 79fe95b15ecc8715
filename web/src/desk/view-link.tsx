import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { api } from '../api/client';
import { hasStatus } from '../api/read';
import { usable, useRead } from '../api/reading';
import { useClub } from '../club/club-frame';
import { Action, FormOpener } from '../ui/forms/form';
import { Section } from '../ui/frame';
import { SharedLink } from '../ui/sharing/shared-link';
import { Loaded } from '../ui/states';
import { momentInWords } from '../ui/words';

const VIEW_LINK = '/clubs/{slug}/view-link';

export function ViewLink(): ReactElement {
  const { slug, base } = useClub();
  const reading = useRead(VIEW_LINK, { slug });
  const { data: server } = useRead('/server', {});
  const make = (): Promise<unknown> => api.post(VIEW_LINK, { slug });
  return (
    <Section
      title="The view link"
      actions={
        usable(reading) && (
          <>
            <FormOpener label="New view link" submit="Replace the link" onSubmit={make}>
              <p>The present one stops working for everyone who has it.</p>
            </FormOpener>
            <FormOpener
              label="End the link"
              look="danger"
              onSubmit={() => api.delete(VIEW_LINK, { slug })}
            >
              <p>It stops working for everyone who has it.</p>
            </FormOpener>
          </>
        )
      }
    >
      <p>
        Whoever has it can read the club, with no account.{' '}
        {server && server.reach !== 'internet' && (
          <>
            Do not post it in the group chat. For members at home, use <b>Share</b> on a closed
            night, or <Link href={`${base}/desk/publish`}>publish the club&apos;s site</Link>.
          </>
        )}
      </p>
      {hasStatus(reading.error, 404) ? (
        <Action onClick={make}>Make the view link</Action>
      ) : (
        <Loaded from={reading}>
          {({ url, expiresAt }) => (
            <SharedLink key={url} url={url} hint={`It works until ${momentInWords(expiresAt)}.`} />
          )}
        </Loaded>
      )}
    </Section>
  );
}
