import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { hasStatus } from '../../api/read';
import { usable, useRead } from '../../api/reading';
import { Action, FormOpener } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { SharedLink } from '../../ui/sharing/shared-link';
import { Loaded } from '../../ui/states';
import type { SignUps } from '../use-sign-ups';

const LINK = '/tournaments/{tournamentId}/sign-up-link';
const HINT = "Whoever has it can read the club, and change this night's list until the night ends.";

export function SignUpLink({ signUps }: { signUps: SignUps }): ReactNode {
  const { tournament, hasEnded } = signUps;
  const key = { tournamentId: tournament.id };
  const reading = useRead(LINK, key);
  const { data: server } = useRead('/server', {});
  const hasNone = hasStatus(reading.error, 404);
  const make = (): Promise<unknown> => api.post(LINK, key);
  const end = (): Promise<unknown> => api.delete(LINK, key);
  if (!server || (hasNone && hasEnded)) return null;

  const actions = usable(reading) && (
    <>
      {!hasEnded && (
        <FormOpener label="New link" submit="Replace the link" onSubmit={() => end().then(make)}>
          <p>The present one stops working for everyone who has it. The list stays as it is.</p>
          <p>A name that has been changed too often can then be changed again.</p>
        </FormOpener>
      )}
      <FormOpener label="End the link" look="danger" onSubmit={end}>
        <p>It stops working for everyone who has it. The list stays as it is.</p>
      </FormOpener>
    </>
  );
  const offer =
    server.reach === 'internet' ? (
      <Action onClick={make}>Make the sign-up link</Action>
    ) : (
      <p className="muted">
        Members cannot reach this server from home, so a link is of no use to them. Paste their
        names from the group chat.
      </p>
    );
  return (
    <Section title="The sign-up link" actions={actions}>
      {hasNone ? (
        offer
      ) : (
        <Loaded from={reading}>
          {({ url }) => <SharedLink key={url} url={url} hint={HINT} />}
        </Loaded>
      )}
    </Section>
  );
}
