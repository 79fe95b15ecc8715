import type { ReactElement } from 'react';
import { api } from '../../api/client';
import type { EntryDto, PlayerDto } from '../../api/schema';
import { CategoryChecks } from '../../club/categories/category-checks';
import { playerOptions } from '../../club/player-options';
import { gameOptions } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Check, Field, PlayerChecks, Select } from '../../ui/forms/fields';
import { FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Table } from '../../ui/table';
import { EditOpener } from '../edit-opener';

const ENTRY = '/tournaments/{tournamentId}/entries/{playerId}';

/** Namesakes are told apart in both. */
export interface Lists extends TournamentProps {
  players: PlayerDto[];
  entered: EntryDto[];
}

export function Entrants(lists: Lists): ReactElement | null {
  if (lists.entered.length === 0) return null;
  return (
    <Section title="Teams, late arrivals and wishes">
      <Table
        label="Entrants"
        rows={lists.entered}
        keyOf={({ playerId }) => playerId}
        columns={[
          {
            heading: 'Player',
            cell: (entry) => (
              <>
                {entry.name}
                <small>{notesOn(entry)}</small>
              </>
            ),
          },
          {
            heading: 'Team',
            cell: ({ team, club }) => (
              <>
                {team}
                <small>{club}</small>
              </>
            ),
          },
          {
            heading: 'Actions',
            kind: 'actions',
            cell: (entry) => <EntryActions {...lists} entry={entry} />,
          },
        ]}
      />
    </Section>
  );
}

function notesOn({ guest, fromGame, lastGame, keepsTable, apartFrom = [] }: EntryDto): string {
  const notes = [
    guest && 'guest',
    fromGame > 1 && `from game ${fromGame}`,
    lastGame !== null && (lastGame === 0 ? 'withdrawn' : `left after game ${lastGame}`),
    keepsTable && `keeps table ${keepsTable}`,
    apartFrom.length > 0 && `apart from ${apartFrom.length}`,
  ];
  return notes.filter(Boolean).join(', ');
}

function EntryActions({
  tournament,
  players,
  entered,
  entry,
}: Lists & { entry: EntryDto }): ReactElement {
  const key = { tournamentId: tournament.id, playerId: entry.playerId };
  const leavings = gameOptions(tournament).map(
    ([game]) => [Number(game) - 1, `Leaves before game ${game}`] as const,
  );
  // As the form's boxes would give them.
  const apartFrom = entered
    .map(({ playerId }) => playerId)
    .filter((id) => entry.apartFrom?.includes(id));
  const fields = (opened: EntryDto): ReactElement => (
    <>
      <div className="pair">
        <Field label="Team" name="team" defaultValue={opened.team} />
        <Field label="Club" name="club" defaultValue={opened.club} />
        <Select
          label="Plays from"
          name="fromGame"
          defaultValue={opened.fromGame}
          options={gameOptions(tournament)}
        />
        <Select
          label="Withdrawal"
          name="lastGame"
          defaultValue={opened.lastGame ?? ''}
          options={[['', 'Stays to the end'], ...leavings]}
        />
      </div>
      <Check label="Guest: no part in the Shield" name="guest" defaultChecked={opened.guest} />
      <CategoryChecks legend="Categories, at this night only" chosen={opened.categoryIds} />
      <Field
        label="Keep at table"
        name="keepsTable"
        type="number"
        min={1}
        defaultValue={opened.keepsTable}
        hint="It takes effect at the next draw, as does keeping apart."
      />
      <PlayerChecks
        legend="Keep apart from"
        name="apartFrom"
        players={entered.filter((other) => other.playerId !== entry.playerId)}
        chosen={opened.apartFrom}
      />
    </>
  );
  return (
    <>
      <EditOpener<EntryDto>
        title={`Edit ${entry.name}`}
        look="quiet"
        thing={{ ...entry, apartFrom }}
        fields={fields}
        read={entryFrom}
        preview={(edit) =>
          api.post('/tournaments/{tournamentId}/previews/entries/{playerId}', key, edit)
        }
        save={(edit) => api.patch(ENTRY, key, edit)}
      />
      <FormOpener
        label="Wrong player"
        title={`Wrong player: ${entry.name}`}
        submit="Move the entry"
        look="quiet"
        onSubmit={(values) => api.post(`${ENTRY}/move`, key, { toPlayerId: values.text('to') })}
      >
        <WhoWasMeant players={players} entered={entered} />
      </FormOpener>
    </>
  );
}

function WhoWasMeant({ players, entered }: Omit<Lists, 'tournament'>): ReactElement {
  const taken = new Set(entered.map(({ playerId }) => playerId));
  const free = players.filter(({ id, anonymised }) => !anonymised && !taken.has(id));
  return (
    <Select
      label="Who was meant?"
      name="to"
      required
      hint="The seats, cards and any fee go with the entry. Sign-ups stay, so one who signed up is expected again."
      options={[['', 'Choose'], ...playerOptions(free)]}
    />
  );
}

function entryFrom(values: Values): Partial<EntryDto> {
  return {
    team: values.maybe('team'),
    club: values.maybe('club'),
    guest: values.flag('guest'),
    categoryIds: values.all('categoryIds'),
    fromGame: Number(values.text('fromGame')),
    lastGame: values.number('lastGame'),
    keepsTable: values.number('keepsTable'),
    apartFrom: values.all('apartFrom'),
  };
}
