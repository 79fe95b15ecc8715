import { useState, type ReactElement } from 'react';
import { MembersEndingLinks } from '../account/ending-links';
import { startAfresh } from '../account/signed-in';
import { api } from '../api/client';
import { useCaller, useList, useRead } from '../api/reading';
import type { InvitationDto, MemberDto, RoleDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Field, Select } from '../ui/forms/fields';
import { Action, FormOpener, type Values } from '../ui/forms/form';
import { Section } from '../ui/frame';
import { LinkMaker } from '../ui/sharing/shared-link';
import { Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { momentInWords } from '../ui/words';
import { ViewLink } from './view-link';

const MEMBER = '/clubs/{slug}/members/{accountId}';
const ROLES = [
  ['member', 'Member: reads everything'],
  ['scorer', 'Scorer: also writes any pad'],
  ['secretary', 'Secretary: runs the club'],
] as const;

const roleFrom = (values: Values): RoleDto => ({ role: values.text('role') as RoleDto['role'] });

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
  const { data: server } = useRead('/server', {});
  const { data: invitations = [] } = useList('/clubs/{slug}/invitations', { slug });
  const own = useCaller().data?.account;

  async function remove(accountId: string): Promise<void> {
    await api.delete(MEMBER, { slug, accountId });
    if (accountId === own?.id && !own.isAdmin) startAfresh('/');
  }
  const invite = (
    <LinkMaker
      label="Invite someone"
      make={(values) =>
        api.post(
          '/clubs/{slug}/invitations',
          { slug },
          { ...roleFrom(values), email: values.maybe('email') },
        )
      }
    >
      {server && server.reach !== 'internet' && (
        <p className="notice">
          This server cannot be reached from home, so an account is for someone who works{' '}
          {server.lan || server.reach === 'computer' ? 'at this computer' : 'in the room'}. To let a
          phone help for a night, make a helper&apos;s code under that night&apos;s Progress.
        </p>
      )}
      <Select label="Role" name="role" options={ROLES} hint="The link works once, for 14 days." />
      <Field
        label="Their email (optional)"
        name="email"
        type="email"
        hint="The link then works with this email alone. No mail is sent."
      />
    </LinkMaker>
  );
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
  const invitation = ({ id, role, email, expiresAt }: InvitationDto): ReactElement => (
    <div key={id} className="actions">
      An invitation for a {role}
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
      <Section title="Accounts" actions={invite}>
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
