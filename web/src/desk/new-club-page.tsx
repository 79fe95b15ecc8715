import { useState, type ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useCaller } from '../api/reading';
import { Field } from '../ui/forms/fields';
import { Form, type Values } from '../ui/forms/form';
import { Frame, Heading } from '../ui/frame';
import { Empty, Loaded, signInAddress } from '../ui/states';
import { ClubSaver } from './save-club';
import { SeasonFields, seasonFrom } from './seasons/season-fields';
import { TimeZoneField } from './time-zone-field';

export function NewClubPage(): ReactElement {
  return (
    <Frame narrow>
      <Heading title="Your club" under="And its first season. All of it can be changed later." />
      <Loaded from={useCaller()}>
        {(caller) => {
          if (!caller?.account) return <Redirect to={signInAddress()} replace />;
          if (caller.account.isAdmin) return <NewClubForm />;
          return (
            <Empty>
              Only the server&apos;s administrator can make a club.{' '}
              <Link href="/">Go to the start</Link>.
            </Empty>
          );
        }}
      </Loaded>
    </Frame>
  );
}

function NewClubForm(): ReactElement {
  const [saver] = useState(() => new ClubSaver());
  async function create(values: Values): Promise<void> {
    const club = { name: values.text('club'), timeZone: values.text('timeZone') };
    navigate(`/clubs/${await saver.save(club, seasonFrom(values))}/desk`);
  }
  return (
    <Form submit="Make the club" onSubmit={create}>
      <Field label="Club's name" name="club" required maxLength={100} />
      <TimeZoneField />
      <SeasonFields />
    </Form>
  );
}
