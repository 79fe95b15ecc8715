import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { PlayerLink } from '../../club/results/player-link';
import { useNameSearch } from '../../club/name-search';
import { Opener } from '../../ui/dialog';
import { AddForm } from '../../ui/forms/add-form';
import { Check, Field } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { DeletePlayer, PlayerEditor } from './player-editor';

export function RosterPage(): ReactElement {
  const { slug, base } = useClub();
  const { box, fits } = useNameSearch();
  const add = (values: Values): Promise<unknown> =>
    api.post(
      '/clubs/{slug}/players',
      { slug },
      {
        name: values.text('name'),
        memberNo: values.maybe('memberNo'),
        guest: values.flag('guest'),
      },
    );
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
          <>
            {players.length > 12 && box}
            <Table
              label="Roster"
              rows={players.filter(fits)}
              keyOf={({ id }) => id}
              columns={[
                {
                  heading: 'Player',
                  cell: ({ id, name, guest, email }) => (
                    <>
                      <PlayerLink playerId={id} name={name} />{' '}
                      {guest && <span className="badge">guest</span>}
                      <small>{email}</small>
                    </>
                  ),
                },
                { heading: 'No.', cell: ({ memberNo }) => memberNo },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: (player) =>
                    player.anonymised ? (
                      <DeletePlayer player={player} />
                    ) : (
                      <Opener label="Edit" title={`Edit ${player.name}`} look="quiet">
                        {(close) => (
                          <PlayerEditor player={player} players={players} close={close} />
                        )}
                      </Opener>
                    ),
                },
              ]}
            />
          </>
        )}
      </Loaded>
    </>
  );
}
