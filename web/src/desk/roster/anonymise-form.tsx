import { useState, type ReactElement } from 'react';
import { MembersEndingLinks } from '../../account/ending-links';
import { api } from '../../api/client';
import { useRead } from '../../api/reading';
import type { LinkedAccountDto, NameHolderDto, PlayerDto } from '../../api/schema';
import { WhatBackupsKeep } from '../../backups/what-backups-keep';
import { useClub } from '../../club/club-frame';
import { Check } from '../../ui/forms/fields';
import { Form, type Values } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { listOf } from '../../ui/words';
import { WhatASiteKeeps } from '../publish/what-a-site-keeps';

const KINDS: Record<NameHolderDto['kind'], string> = {
  'former-member': 'the account of somebody who has left the club: tick it if that was this player',
  team: 'team',
  'visiting-club': 'visiting club',
  tournament: 'night',
  venue: 'venue',
  trophy: 'trophy',
  'past-winner': 'past winner',
  season: 'season',
  'rule-set': 'rules',
  club: 'this club, but not its address',
};

export function AnonymiseForm({
  player,
  onDone,
}: {
  player: PlayerDto;
  onDone: () => void;
}): ReactElement {
  const { categories } = useClub();
  const playerId = player.id;
  const anonymise = (values: Values): Promise<unknown> =>
    api.post(
      '/players/{playerId}/anonymise',
      { playerId },
      { rename: values.all('rename'), deleteAccount: values.flag('deleteAccount') },
    );
  return (
    <Loaded from={useRead('/players/{playerId}/mentions', { playerId })}>
      {({ holders, renamedByDefault, account, namesakeAccounts }) => (
        <Form submit="Anonymise" look="danger" onSubmit={anonymise} onDone={onDone}>
          <p>
            Every name, email and member number that {player.name} has had is erased from the
            roster. Names and emails also go from the log, the pads, the prizes and the honours. The
            results stay, under “Anonymous” and a number. It cannot be undone.
          </p>
          {holders.length > 0 && <Holders holders={holders} ticked={renamedByDefault} />}
          {account && <LinkedAccount account={account} />}
          <h3>What is left</h3>
          {namesakeAccounts.length > 0 && (
            <p>
              An account called {listOf(namesakeAccounts)} is not linked to this player, and keeps
              its name, in the log too. If it is theirs, link it first.
            </p>
          )}
          <p>
            Nicknames and parts of a name are not found, and what was printed or downloaded stays as
            it is. For as long as the record stays, it keeps a scrambled form of the name and
            number, so that an old spreadsheet does not bring them back.
          </p>
          {categories.length > 0 && (
            <p>
              Categories go from the roster and the log, but stay with past results, as teams do. If
              one would give this player away, first count them out of it under Categories, Past
              nights.
            </p>
          )}
          <WhatASiteKeeps />
          <WhatBackupsKeep />
        </Form>
      )}
    </Loaded>
  );
}

function Holders({
  holders,
  ticked,
}: {
  holders: NameHolderDto[];
  ticked: string[];
}): ReactElement {
  const names = [...new Set(holders.map(({ name }) => name))];
  return (
    <fieldset>
      <legend>Replace the name in these too. Those left unticked keep it.</legend>
      {names.map((name) => {
        const kinds = holders.filter((holder) => holder.name === name).map(({ kind }) => kind);
        const label = `${name} (${listOf(kinds.map((kind) => KINDS[kind]))})`;
        return (
          <Check
            key={name}
            label={label}
            name="rename"
            value={name}
            defaultChecked={ticked.includes(name)}
          />
        );
      })}
      {holders.some(({ kind }) => kind === 'tournament') && (
        <small>
          An imported or scheduled night keeps the name that it came with, out of sight, so that it
          is not made twice.
        </small>
      )}
    </fieldset>
  );
}

function LinkedAccount({ account }: { account: LinkedAccountDto }): ReactElement {
  const { id, name, email, staysBecause } = account;
  const [isDeleted, setDeleted] = useState(false);
  return (
    <fieldset>
      <legend>
        Their account: {name}, {email}
      </legend>
      {!staysBecause && (
        <Check
          label="Delete the account too"
          name="deleteAccount"
          onChange={({ currentTarget }) => setDeleted(currentTarget.checked)}
        />
      )}
      {isDeleted ? (
        <MembersEndingLinks accountId={id} />
      ) : (
        <p>
          {staysBecause} The account keeps this name and email until its owner changes them under
          Account, or an administrator does. What it does from now on is logged under that name.
        </p>
      )}
    </fieldset>
  );
}
