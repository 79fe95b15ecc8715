import type { ReactElement } from 'react';
import { startAfresh } from '../account/signed-in';
import { api } from '../api/client';
import type { ClubDto, EditClubDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { EditForm } from '../ui/forms/edit-form';
import { Check, Field } from '../ui/forms/fields';
import { FormOpener, type Values } from '../ui/forms/form';
import type { Ask } from '../ui/forms/use-question';
import { Section } from '../ui/frame';
import { CrestEditor } from './crest/crest-editor';
import { TimeZoneField } from './time-zone-field';

const ADDRESS = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/;
const ADDRESS_WANTED =
  '"Address" takes only small letters from a to z and digits, with dashes between, such as harbour-lights.';

const NEW_ADDRESS = {
  title: 'Change the address?',
  yes: 'Change the address',
  body: (
    <p>
      Bookmarks and copied addresses of the club&apos;s pages stop working, unless you change it
      back. The view link, invitations, table links, printed QR codes and calendars go on working.
    </p>
  ),
};

export function SettingsPage(): ReactElement {
  const club = useClub();
  const { slug, base, name, role } = club;
  async function save(edit: EditClubDto, ask: Ask): Promise<void> {
    if (edit.slug && !ADDRESS.test(edit.slug)) throw new Error(ADDRESS_WANTED);
    if (edit.slug) await ask(NEW_ADDRESS);
    const saved = await api.patch('/clubs/{slug}', { slug }, edit);
    if (saved.slug !== slug) startAfresh(location.pathname.replace(base, `/clubs/${saved.slug}`));
  }
  async function remove(values: Values): Promise<void> {
    if (values.text('name').trim() !== name) throw new Error(`Type "${name}" to go ahead.`);
    await api.delete('/clubs/{slug}', { slug, force: true });
    startAfresh('/');
  }
  return (
    <div className="narrow">
      <CrestEditor />
      <Section title="Details">
        <EditForm<ClubDto, EditClubDto>
          thing={club}
          reload={() => api.get('/clubs/{slug}', { slug })}
          fields={clubFields}
          read={clubFrom}
          save={save}
        />
      </Section>
      {role === 'administrator' && (
        <div className="actions apart">
          <FormOpener label="Delete the club" look="danger" onSubmit={remove}>
            <p>All its players and results go for good.</p>
            <Field label="Type the club's name" name="name" required />
          </FormOpener>
        </div>
      )}
    </div>
  );
}

function clubFields({
  name,
  slug,
  timeZone,
  visibility,
  wallHigh,
  wallLow,
}: ClubDto): ReactElement {
  return (
    <>
      <Field label="Club's name" name="name" defaultValue={name} required />
      <Field
        label="Address"
        name="slug"
        defaultValue={slug}
        required
        maxLength={60}
        autoCapitalize="none"
        hint={`What follows ${location.host}/clubs/. Small letters and digits, with dashes between.`}
      />
      <TimeZoneField value={timeZone} />
      <div className="pair">
        <Field
          label="Wall of Honour: high games from"
          name="wallHigh"
          type="number"
          min={100}
          max={183}
          defaultValue={wallHigh}
          required
        />
        <Field
          label="Low games up to"
          name="wallLow"
          type="number"
          min={0}
          max={99}
          defaultValue={wallLow}
          required
        />
      </div>
      <Check
        label="Public: anyone can read names and results"
        name="public"
        defaultChecked={visibility === 'public'}
      />
    </>
  );
}

function clubFrom(values: Values): EditClubDto {
  return {
    name: values.text('name'),
    slug: values.text('slug'),
    timeZone: values.text('timeZone'),
    visibility: values.flag('public') ? 'public' : 'members',
    wallHigh: Number(values.text('wallHigh')),
    wallLow: Number(values.text('wallLow')),
  };
}
