import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { AddForm } from '../../ui/forms/add-form';
import { Check, Field } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { RosterList } from './roster-list';

export function RosterPage(): ReactElement {
  const { slug, base } = useClub();
  const [addedIds, setAddedIds] = useState<string[]>([]);
  async function add(values: Values): Promise<void> {
    const player = {
      name: values.text('name'),
      memberNo: values.maybe('memberNo'),
      guest: values.flag('guest'),
    };
    const { id } = await api.post('/clubs/{slug}/players', { slug }, player);
    setAddedIds((ids) => [...ids, id]);
  }
  const empty = (
    <>
      No players yet. Add them above, or{' '}
      <Link href={`${base}/desk/files`}>import a spreadsheet</Link>. Then make a night under{' '}
      <Link href={`${base}/calendar`}>Nights</Link>.
    </>
  );
  return (
    <>
      <AddForm submit="Add player" onSubmit={add}>
        <Field label="Name" name="name" required maxLength={100} />
        <Field label="Member no. (optional)" name="memberNo" size={10} />
        <Check label="Guest" name="guest" />
      </AddForm>
      <Loaded from={useList('/clubs/{slug}/players', { slug })} empty={empty}>
        {(players) => (
          <RosterList players={players} addedIds={addedIds} onRegroup={() => setAddedIds([])} />
        )}
      </Loaded>
    </>
  );
}
