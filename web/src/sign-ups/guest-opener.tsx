import type { ReactElement } from 'react';
import { Field } from '../ui/forms/fields';
import { FormOpener } from '../ui/forms/form';
import type { SignUps } from './use-sign-ups';

export function GuestOpener(props: { signUps: SignUps; hostId: string }): ReactElement {
  const { signUps, hostId } = props;
  return (
    <FormOpener
      label="Bring a guest"
      submit={signUps.isFull ? 'Put them on the waiting list' : 'Sign them up'}
      onSubmit={(values) => signUps.addGuest(hostId, values.text('name'))}
    >
      <GuestName />
    </FormOpener>
  );
}

export function GuestName({ name }: { name?: string }): ReactElement {
  return (
    <Field
      label="Guest's name"
      name="name"
      defaultValue={name}
      maxLength={100}
      autoComplete="off"
      required
    />
  );
}
