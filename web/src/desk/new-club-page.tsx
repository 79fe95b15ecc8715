import { deburr, kebabCase } from 'es-toolkit';
import { useRef, type ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { api, ApiError } from '../api/client';
import { useCaller } from '../api/reading';
import { Field } from '../ui/forms/fields';
import { Form, type Values } from '../ui/forms/form';
import { Frame, Heading } from '../ui/frame';
import { Empty, Loaded, signInAddress } from '../ui/states';
import { SeasonFields, seasonFrom } from './seasons/season-fields';
import { TimeZoneField } from './time-zone-field';

/** The slug comes from the name, with a number if that is taken. */
async function saveClub(madeAs: string | null, name: string, timeZone: string): Promise<string> {
  const base =
    kebabCase(
      deburr(name)
        .replace(/[^A-Za-z0-9]+/g, ' ')
        .slice(0, 40),
    ) || 'club';
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? base : `${base}-${attempt}`;
    try {
      const club = { slug, name, timeZone };
      if (madeAs) await api.patch('/clubs/{slug}', { slug: madeAs }, club);
      else await api.post('/clubs', {}, club);
      return slug;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'slug-taken')) throw error;
    }
  }
}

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
  // If the connection fails between the two, a second try corrects the club that the first one made.
  const made = useRef<string>(null);
  async function create(values: Values): Promise<void> {
    made.current = await saveClub(made.current, values.text('club'), values.text('timeZone'));
    const key = { slug: made.current };
    try {
      await api.post('/clubs/{slug}/seasons', key, seasonFrom(values));
    } catch (error) {
      // A form that is refused leaves no club behind.
      if (error instanceof ApiError && error.status === 422) {
        await api.delete('/clubs/{slug}', key);
        made.current = null;
      }
      throw error;
    }
    navigate(`/clubs/${key.slug}/desk`);
  }
  return (
    <Form submit="Make the club" onSubmit={create}>
      <Field label="Club's name" name="club" required maxLength={100} />
      <TimeZoneField />
      <SeasonFields />
    </Form>
  );
}
