import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { api } from '../api/client';
import { useList } from '../api/reading';
import type { PlayerDto } from '../api/schema';
import { PlayerLink, useClub } from '../club/club-frame';
import { useNameSearch } from '../club/name-search';
import { Opener } from '../ui/dialog';
import { Check, Field, Select } from '../ui/fields';
import { Form, FormOpener, type Values } from '../ui/form';
import { Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { AnonymiseForm } from './anonymise-form';
import { MergeForm } from './merge-form';

const PLAYER = '/players/{playerId}';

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
      <Form again submit="Add player" onSubmit={add}>
        <Field label="Name" name="name" required maxLength={100} />
        <Field label="Member no. (optional)" name="memberNo" size={10} />
        <Check label="Guest" name="guest" />
      </Form>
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
                    !player.anonymised && (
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

function PlayerEditor({
  player,
  players,
  close,
}: {
  player: PlayerDto;
  players: PlayerDto[];
  close: () => void;
}): ReactElement {
  const { slug } = useClub();
  const { id: playerId, name } = player;
  const members = useList('/clubs/{slug}/members', { slug });
  const save = (values: Values): Promise<unknown> =>
    api.patch(
      PLAYER,
      { playerId },
      {
        name: values.text('name'),
        memberNo: values.maybe('memberNo'),
        email: values.maybe('email'),
        guest: values.flag('guest'),
        accountId: values.maybe('accountId'),
      },
    );
  return (
    <>
      <Loaded from={members}>
        {(accounts) => (
          <Form submit="Save" onSubmit={save} onDone={close}>
            <Field label="Name" name="name" defaultValue={name} required />
            <div className="pair">
              <Field label="Member no." name="memberNo" defaultValue={player.memberNo} />
              <Field label="Email" name="email" type="email" defaultValue={player.email} />
            </div>
            <Select
              label="Account"
              name="accountId"
              defaultValue={player.accountId ?? ''}
              hint="A linked member finds their own results, and can say whether they are coming."
              options={[
                ['', 'None'],
                ...accounts.map(
                  (each) => [each.accountId, `${each.name} (${each.email})`] as const,
                ),
              ]}
            />
            <Check
              label="Guest: no part in the Shield, on nights entered from now"
              name="guest"
              defaultChecked={player.guest}
            />
          </Form>
        )}
      </Loaded>
      <div className="actions apart">
        <Opener label="Merge" title={`Merge ${name}`}>
          {(closeMerge) => <MergeForm player={player} players={players} onDone={closeMerge} />}
        </Opener>
        <Opener label="Anonymise" title={`Anonymise ${name}`} look="danger">
          {(closeAnonymise) => <AnonymiseForm player={player} onDone={closeAnonymise} />}
        </Opener>
        <FormOpener
          label="Delete"
          title={`Delete ${name}`}
          look="danger"
          onSubmit={() => api.delete(PLAYER, { playerId })}
        >
          <p>Only a player with no results can be deleted.</p>
        </FormOpener>
      </div>
    </>
  );
}
