import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { EditPlayerDto, MemberDto, PlayerDto } from '../../api/schema';
import { CategoryChecks } from '../../club/categories/category-checks';
import { useClub } from '../../club/club-frame';
import { Opener } from '../../ui/dialog';
import { EditForm } from '../../ui/forms/edit-form';
import { Check, Field, Select } from '../../ui/forms/fields';
import { FormOpener, type Values } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { AnonymiseForm } from './anonymise-form';
import { MergeForm } from './merge-form';

const PLAYER = '/players/{playerId}';

export function PlayerEditor({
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
  return (
    <>
      <Loaded from={members}>
        {(accounts) => (
          <EditForm
            thing={player}
            reload={() => api.get(PLAYER, { playerId })}
            fields={(opened) => playerFields(opened, accounts)}
            read={playerFrom}
            save={(edit) => api.patch(PLAYER, { playerId }, edit)}
            onDone={close}
          />
        )}
      </Loaded>
      <div className="actions apart">
        <Opener label="Merge" title={`Merge ${name}`}>
          {(closeMerge) => <MergeForm player={player} players={players} onDone={closeMerge} />}
        </Opener>
        <Opener label="Anonymise" title={`Anonymise ${name}`} look="danger">
          {(closeAnonymise) => <AnonymiseForm player={player} onDone={closeAnonymise} />}
        </Opener>
        <DeletePlayer player={player} />
      </div>
    </>
  );
}

export function DeletePlayer({ player: { id, name } }: { player: PlayerDto }): ReactElement {
  return (
    <FormOpener
      label="Delete"
      title={`Delete ${name}`}
      look="danger"
      onSubmit={() => api.delete(PLAYER, { playerId: id })}
    >
      <p>Only a player with no results can be deleted.</p>
    </FormOpener>
  );
}

function playerFields(player: PlayerDto, accounts: MemberDto[]): ReactElement {
  return (
    <>
      <Field label="Name" name="name" defaultValue={player.name} required autoFocus />
      <OtherNames names={player.otherNames ?? []} />
      <div className="pair">
        <Field label="Member no." name="memberNo" defaultValue={player.memberNo} />
        <Field label="Email" name="email" type="email" defaultValue={player.email} />
      </div>
      <CategoryChecks
        legend="Categories, for open nights and later ones"
        chosen={player.categoryIds}
      />
      <Select
        label="Account"
        name="accountId"
        defaultValue={player.accountId ?? ''}
        hint="A linked member finds their own results, and can say whether they are coming."
        options={[
          ['', 'None'],
          ...accounts.map((each) => [each.accountId, `${each.name} (${each.email})`] as const),
        ]}
      />
      <Check
        label="Guest: no part in the Shield, on nights entered from now"
        name="guest"
        defaultChecked={player.guest}
      />
    </>
  );
}

function OtherNames({ names }: { names: string[] }): ReactElement {
  return (
    <>
      {names.length > 0 && (
        <fieldset className="checks">
          <legend>Other names: untick one to remove it</legend>
          {names.map((name) => (
            <Check key={name} name="otherNames" value={name} label={name} defaultChecked />
          ))}
        </fieldset>
      )}
      <Field
        label="Also known as"
        name="otherNames"
        hint="A former name, or a spelling in your spreadsheets. Imports take it for this player."
      />
    </>
  );
}

function playerFrom(values: Values): EditPlayerDto {
  return {
    name: values.text('name'),
    otherNames: values.all('otherNames').filter((name) => name.trim()),
    memberNo: values.maybe('memberNo'),
    email: values.maybe('email'),
    guest: values.flag('guest'),
    categoryIds: values.all('categoryIds'),
    accountId: values.maybe('accountId'),
  };
}
