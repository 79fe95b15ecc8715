import { useState, type ReactElement } from 'react';
import { api, download } from '../api/client';
import { useList } from '../api/reading';
import type { AccountDto, EditAccountDto } from '../api/schema';
import { EditDialog } from '../ui/forms/edit-form';
import { Check, Field } from '../ui/forms/fields';
import { Action, FormOpener, type Values } from '../ui/forms/form';
import { Section } from '../ui/frame';
import { LinkMaker } from '../ui/sharing/shared-link';
import { Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { AdministratorsEndingLinks } from './ending-links';

export function Administration(): ReactElement {
  return (
    <>
      <Section title="Backup">
        <p>
          One file with every club on this server. It holds emails too, so keep it private, and away
          from this computer.
        </p>
        <Action onClick={() => download('get', '/backup', {})}>Download a backup</Action>
      </Section>
      <Section title="All accounts">
        <Loaded from={useList('/accounts', {})}>
          {(accounts) => (
            <Table
              label="All accounts"
              rows={accounts}
              keyOf={({ id }) => id}
              columns={[
                {
                  heading: 'Name',
                  cell: ({ name, email, isAdmin }) => (
                    <>
                      {name} {isAdmin && <span className="badge">administrator</span>}
                      <small>{email}</small>
                    </>
                  ),
                },

                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: (account) => <AccountActions {...account} />,
                },
              ]}
            />
          )}
        </Loaded>
      </Section>
    </>
  );
}

function AccountFields({ id, name, email, isAdmin }: AccountDto): ReactElement {
  const [willBeAdmin, setWillBeAdmin] = useState(isAdmin);
  return (
    <>
      <Field label="Name" name="name" defaultValue={name} required />
      <Field
        label="Email"
        name="email"
        type="email"
        defaultValue={email}
        required
        hint="They sign in with it. The password stays as it is."
      />
      <Check
        label="Administrator: runs every club, and the server"
        name="isAdmin"
        checked={willBeAdmin}
        onChange={({ currentTarget }) => setWillBeAdmin(currentTarget.checked)}
      />
      {isAdmin && !willBeAdmin && (
        <>
          <p>
            They keep any role that they have in a club, such as secretary of one that they made.
          </p>
          <AdministratorsEndingLinks accountId={id} />
        </>
      )}
    </>
  );
}

function AccountActions(account: AccountDto): ReactElement {
  const { id: accountId, name } = account;
  const read = (values: Values): EditAccountDto => ({
    name: values.text('name'),
    email: values.text('email'),
    isAdmin: values.flag('isAdmin'),
  });
  return (
    <>
      <LinkMaker
        label="Reset"
        title={`Reset ${name}'s password`}
        make={() => api.post('/accounts/{accountId}/reset-link', { accountId })}
      >
        <p>Whoever opens the link can choose a new password for this account. It works once.</p>
      </LinkMaker>
      <EditDialog
        title={`Edit ${name}`}
        thing={account}
        reload={() => api.get('/accounts/{accountId}', { accountId })}
        fields={(opened) => <AccountFields {...opened} />}
        read={read}
        save={(edit) => api.patch('/accounts/{accountId}', { accountId }, edit)}
      />
      <FormOpener
        label="Delete"
        title={`Delete ${name}`}
        look="danger"
        onSubmit={() => api.delete('/accounts/{accountId}', { accountId })}
      >
        <p>The account goes for good. Results are not touched.</p>
        <AdministratorsEndingLinks accountId={accountId} />
      </FormOpener>
    </>
  );
}
