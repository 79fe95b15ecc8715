import type { ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { api } from '../api/client';
import { forgetToken, sessionToken } from '../api/credential';
import { hasStatus } from '../api/read';
import { useCaller, useRead } from '../api/reading';
import type { AccountDto } from '../api/schema';
import { OwnClubs } from '../club/own-clubs';
import { Field } from '../ui/forms/fields';
import { Action, FormOpener, type Values } from '../ui/forms/form';
import { Frame, Heading, Section } from '../ui/frame';
import { Loaded, signInAddress } from '../ui/states';
import { Administration } from './administration';
import { NewPassword } from './link-pages';
import { PasswordGate } from './password-gate';
import { startAfresh } from './signed-in';

async function signOut(): Promise<void> {
  const token = sessionToken();
  if (token) {
    await api.delete('/sessions/current', {}, undefined, { token }).catch((error: unknown) => {
      const hasEndedAlready = hasStatus(error, 401);
      if (!hasEndedAlready) throw error;
    });
    forgetToken(token);
  }
  startAfresh('/sign-in');
}

export function AccountPage(): ReactElement {
  const caller = useCaller().data;
  const reading = useRead('/accounts/me', {});
  if (caller && !caller.account) return <Redirect to={signInAddress()} replace />;
  return (
    <Frame>
      <Heading title="Your account">
        <Action onClick={signOut}>Sign out</Action>
      </Heading>
      <Loaded from={reading}>{(account) => <Account account={account} />}</Loaded>
    </Frame>
  );
}

function Account({ account }: { account: AccountDto }): ReactElement {
  const edit = (field: 'email' | 'password') => (values: Values) =>
    api.patch(
      '/accounts/me',
      {},
      { [field]: values.text(field), currentPassword: values.text('current') },
    );
  const current = (
    <Field
      label="Current password"
      name="current"
      type="password"
      autoComplete="current-password"
      required
    />
  );
  return (
    <>
      <p>
        {account.name}, {account.email}
      </p>
      <PasswordGate task="Change your account">
        <div className="actions">
          <FormOpener
            label="Change name"
            onSubmit={(values) => api.patch('/accounts/me', {}, { name: values.text('name') })}
          >
            <Field label="Your name" name="name" defaultValue={account.name} required />
          </FormOpener>
          <FormOpener label="Change email" onSubmit={edit('email')}>
            {current}
            <Field label="New email" name="email" type="email" required />
          </FormOpener>
          <FormOpener label="Change password" onSubmit={edit('password')}>
            {current}
            <NewPassword label="New password" />
            <p className="muted">You will be signed out everywhere else.</p>
          </FormOpener>
        </div>
      </PasswordGate>
      <Section
        title="Clubs"
        actions={
          account.isAdmin && (
            <Link className="button" href="/new-club">
              New club
            </Link>
          )
        }
      >
        <OwnClubs />
      </Section>
      {account.isAdmin && <Administration />}
    </>
  );
}
