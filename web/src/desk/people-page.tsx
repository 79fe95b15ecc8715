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
  const viewLink = useRead('/clubs/{slug}/view-link', { slug });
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
      <Section title="The view link">
        <p>
          Whoever has it can read the club, with no account.{' '}
          {viewLink.isSuccess &&
            `The present one works until ${momentInWords(viewLink.data.expiresAt)}.`}
        </p>
        <div className="actions">
          <LinkMaker
            label="New view link"
            make={() => api.post('/clubs/{slug}/view-link', { slug })}
          >
            <p>Any earlier view link stops working.</p>
          </LinkMaker>
          {viewLink.isSuccess && (
            <FormOpener
              label="End the link"
              look="danger"
              onSubmit={() => api.delete('/clubs/{slug}/view-link', { slug })}
            >
              <p>It stops working for everyone who has it.</p>
            </FormOpener>
          )}
        </div>
      </Section>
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
