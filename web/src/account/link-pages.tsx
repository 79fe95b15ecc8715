import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { api } from '../api/client';
import { linkToken } from '../api/credential';
import { hasStatus } from '../api/read';
import type { NewAccountDto } from '../api/schema';
import { Field } from '../ui/forms/fields';
import { Form, type Values } from '../ui/forms/form';
import { Frame, Heading } from '../ui/frame';
import { Loaded, ErrorNotice } from '../ui/states';
import { PasswordGate } from './password-gate';
import { signedIn } from './signed-in';

export function NewPassword({ label = 'Password' }: { label?: string }): ReactElement {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={10}
      required
      hint="Ten characters or more."
    />
  );
}

function AccountForm({
  submit,
  name,
  email,
  onSubmit,
}: {
  submit: string;
  name?: string | null;
  email?: string | null;
  onSubmit: (form: NewAccountDto) => Promise<void>;
}): ReactElement {
  const read = (values: Values): NewAccountDto => ({
    token: linkToken(),
    name: values.text('name'),
    email: values.text('email'),
    password: values.text('password'),
  });
  return (
    <PasswordGate task="Open this link">
      <Form mayDrop submit={submit} onSubmit={(values) => onSubmit(read(values))}>
        <Field label="Your name" name="name" autoComplete="name" defaultValue={name} required />
        <Field
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={email}
          required
        />
        <NewPassword />
      </Form>
    </PasswordGate>
  );
}

export function SetupPage(): ReactElement {
  return (
    <Frame narrow>
      <Heading
        title="Welcome"
        under="First, the account that looks after this server. Your club comes next."
      />
      <AccountForm
        submit="Make the account"
        onSubmit={async (form) => signedIn((await api.post('/setup', {}, form)).token, '/new-club')}
      />
    </Frame>
  );
}

export function JoinPage(): ReactElement {
  async function join(form: NewAccountDto): Promise<void> {
    const { token, club } = await api.post('/invitations/accept', {}, form);
    signedIn(token, `/clubs/${club}`);
  }
  const token = useLocationProperty(linkToken);
  const invitation = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api.post('/invitations/preview', {}, { token }),
    // Once accepted it is spent, and must not be asked about again.
    staleTime: 'static',
  });
  const { data: offer, error } = invitation;
  if (!offer) {
    return (
      <Frame narrow>
        <Heading title="Join the club" />
        {error && hasStatus(error, 401) ? (
          <ErrorNotice error={error} />
        ) : (
          <Loaded from={invitation}>{() => null}</Loaded>
        )}
      </Frame>
    );
  }
  return (
    <Frame narrow>
      <Heading
        title={`Join ${offer.clubName}`}
        under={`As a ${offer.role}. If you have an account here already, give its email and password.`}
      />
      {offer.playerName && (
        <p>
          This invitation is for <strong>{offer.playerName}</strong>, whose results your account
          will be linked to.
        </p>
      )}
      <AccountForm submit="Join" name={offer.playerName} email={offer.email} onSubmit={join} />
    </Frame>
  );
}

export function ResetPage(): ReactElement {
  async function reset(values: Values): Promise<void> {
    const { token } = await api.post(
      '/password-resets',
      {},
      { token: linkToken(), password: values.text('password') },
    );
    signedIn(token, '/');
  }
  return (
    <Frame narrow>
      <Heading title="Choose a new password" />
      <PasswordGate task="Open this link">
        <Form mayDrop submit="Save and sign in" onSubmit={reset}>
          <NewPassword />
        </Form>
      </PasswordGate>
    </Frame>
  );
}
