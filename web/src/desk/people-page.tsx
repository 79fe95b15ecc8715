import { useState, type ReactElement } from 'react';
import { MembersEndingLinks } from '../account/ending-links';
import { startAfresh } from '../account/signed-in';
import { api } from '../api/client';
import { useCaller, useList } from '../api/reading';
import type { InvitationDto, MemberDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Select } from '../ui/forms/fields';
import { Action, FormOpener } from '../ui/forms/form';
import { Section } from '../ui/frame';
import { Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { momentInWords } from '../ui/words';
import { InviteSomeone, roleFrom, ROLES } from './invite';
import { ViewLink } from './view-link';

const MEMBER = '/clubs/{slug}/members/{accountId}';

function RoleField({ accountId, role }: Pick<MemberDto, 'accountId' | 'role'>): ReactElement {
  const [chosen, setChosen] = useState<string>(role);
  return (
    <>
      <Select
        label="Role"
        name="role"
        value={chosen}
        options={ROLES}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      />
      {role === 'secretary' && chosen !== role && (
        <MembersEndingLinks accountId={accountId} stays />
      )}
    </>
  );
}

export function PeoplePage(): ReactElement {
  const { slug } = useClub();
  const { data: invitations = [] } = useList('/clubs/{slug}/invitations', { slug });
  const own = useCaller().data?.account;

  async function remove(accountId: string): Promise<void> {
    await api.delete(MEMBER, { slug, accountId });
    if (accountId === own?.id && !own.isAdmin) startAfresh('/');
  }
  const memberActions = ({ accountId, name, role }: MemberDto): ReactElement => (
    <>
      <FormOpener
        label="Role"
        title={`Role of ${name}`}
        submit="Save"
        onSubmit={(values) => api.patch(MEMBER, { slug, accountId }, roleFrom(values))}
      >
        <RoleField accountId={accountId} role={role} />
      </FormOpener>
      <FormOpener
        label="Remove"
        title={`Remove ${name}`}
        look="danger"
        onSubmit={() => remove(accountId)}
      >
        <p>
          They lose their role in this club, and their results stay. The server&apos;s administrator
          can still run any club.
        </p>
        <MembersEndingLinks accountId={accountId} />
      </FormOpener>
    </>
  );
  const invitation = ({ id, role, email, player, expiresAt }: InvitationDto): ReactElement => (
    <div key={id} className="actions">
      An invitation for {player && `${player.name} as `}a {role}
      {email && `, ${email},`} is open until {momentInWords(expiresAt)}.
      <Action
        look="quiet"
        onClick={() =>
          api.delete('/clubs/{slug}/invitations/{invitationId}', { slug, invitationId: id })
        }
      >
        Withdraw it
      </Action>
    </div>
  );
  return (
    <>
      <ViewLink />
      <Section title="Accounts" actions={<InviteSomeone />}>
        <Loaded
          from={useList('/clubs/{slug}/members', { slug })}
          empty="Nobody has joined yet. Players need no account."
        >
          {(members) => (
            <Table
              label="Accounts"
              rows={members.toSorted((a, b) => a.name.localeCompare(b.name))}
              keyOf={({ accountId }) => accountId}
              columns={[
                {
                  heading: 'Name',
                  cell: ({ name, email, role }) => (
                    <>
                      {name} <span className="badge">{role}</span>
                      <small>{email}</small>
                    </>
                  ),
                },
                { heading: 'Actions', kind: 'actions', cell: memberActions },
              ]}
            />
          )}
        </Loaded>
        {invitations.map(invitation)}
      </Section>
    </>
  );
}
