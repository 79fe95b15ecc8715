import { useState, type ReactElement } from 'react';
import { api } from '../api/client';
import { queries, useList } from '../api/reading';
import type { EntryDto, PlayerDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { useNameSearch } from '../club/name-search';
import type { NightProps } from '../night/night-pages';
import { gameOptions } from '../night/pads-page';
import { useLatestGame } from '../night/use-latest-game';
import { Dialog } from '../ui/dialog';
import { Check, Field, PlayerChecks, Select } from '../ui/fields';
import { Form, FormOpener, type Values } from '../ui/form';
import { Section } from '../ui/frame';
import { Empty, Loaded, Trouble } from '../ui/states';
import { Table } from '../ui/table';

const ENTRIES = '/tournaments/{tournamentId}/entries';
const ENTRY = `${ENTRIES}/{playerId}`;

export function EntriesPage({ night }: NightProps): ReactElement {
  const { slug } = useClub();
  const roster = useList('/clubs/{slug}/players', { slug });
  const entries = useList(ENTRIES, { tournamentId: night.id });
  return (
    <Loaded from={entries}>
      {(entered) => (
        <Loaded from={roster}>
          {(players) => (
            <>
              <Arrivals night={night} players={players} entered={entered} />
              <Entrants night={night} players={players} entered={entered} />
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

interface Lists extends NightProps {
  players: PlayerDto[];
  entered: EntryDto[];
}

function Arrivals({ night, players, entered }: Lists): ReactElement {
  const { slug } = useClub();
  const tournamentId = night.id;
  const { box, fits } = useNameSearch();
  // Ticks show at once, while the server is still being told.
  const [ticking, setTicking] = useState<Partial<Record<string, boolean>>>({});
  const [error, setError] = useState<Error | null>(null);
  const fromGame = Math.min(night.games, useLatestGame(tournamentId) + 1);
  const enter = (playerId: string): Promise<unknown> =>
    api.post(ENTRIES, { tournamentId }, { entries: [{ playerId, fromGame }] });

  async function tick(playerId: string, isHere: boolean): Promise<void> {
    setTicking((others) => ({ ...others, [playerId]: isHere }));
    await (isHere ? enter(playerId) : api.delete(ENTRY, { tournamentId, playerId })).catch(
      setError,
    );
    await queries.invalidateQueries();
    setTicking((others) => ({ ...others, [playerId]: undefined }));
  }
  async function addNewcomer(values: Values): Promise<void> {
    const { id } = await api.post(
      '/clubs/{slug}/players',
      { slug },
      { name: values.text('name'), guest: values.flag('guest') },
    );
    await enter(id);
  }
  const shown = players.filter((player) => !player.anonymised && fits(player));
  return (
    <Section title={`Who has come? ${entered.length} so far`}>
      {fromGame > 1 && (
        <p className="notice">
          Play has begun, so whoever is ticked now joins from game {fromGame}. Under Draw, give them
          a seat at a table that has not begun, or draw again.
        </p>
      )}
      {players.length > 12 && box}
      {shown.length === 0 && <Empty>Nobody here. Add a name below.</Empty>}
      <div className="checks" role="group" aria-label="Who has come">
        {shown.map(({ id, name, memberNo }) => (
          <Check
            key={id}
            label={
              players.some((other) => other.id !== id && other.name === name)
                ? `${name} (${memberNo ?? 'no number'})`
                : name
            }
            checked={ticking[id] ?? entered.some(({ playerId }) => playerId === id)}
            onChange={({ target }) => void tick(id, target.checked)}
          />
        ))}
      </div>
      <Form again submit="Add and enter" onSubmit={addNewcomer}>
        <Field label="Somebody new" name="name" required />
        <Check label="Guest" name="guest" />
      </Form>
      {error && (
        <Dialog title="That did not work" onClose={() => setError(null)}>
          <Trouble error={error} />
        </Dialog>
      )}
    </Section>
  );
}

function Entrants(lists: Lists): ReactElement | null {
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
  night,
  players,
  entered,
  entry,
}: Lists & { entry: EntryDto }): ReactElement {
  const key = { tournamentId: night.id, playerId: entry.playerId };
  const save = (values: Values): Promise<unknown> =>
    api.patch(ENTRY, key, {
      team: values.maybe('team'),
      club: values.maybe('club'),
      guest: values.flag('guest'),
      fromGame: Number(values.text('fromGame')),
      lastGame: values.number('lastGame'),
      keepsTable: values.number('keepsTable'),
      apartFrom: values.all('apartFrom'),
    });
  const leavings = gameOptions(night).map(
    ([game]) => [Number(game) - 1, `Leaves before game ${game}`] as const,
  );
  const others = players.filter(({ id }) => !entered.some(({ playerId }) => playerId === id));
  return (
    <>
      <FormOpener
        label="Edit"
        title={`Edit ${entry.name}`}
        submit="Save"
        look="quiet"
        onSubmit={save}
      >
        <div className="pair">
          <Field label="Team" name="team" defaultValue={entry.team} />
          <Field label="Club" name="club" defaultValue={entry.club} />
          <Select
            label="Plays from"
            name="fromGame"
            defaultValue={entry.fromGame}
            options={gameOptions(night)}
          />
          <Select
            label="Withdrawal"
            name="lastGame"
            defaultValue={entry.lastGame ?? ''}
            options={[['', 'Stays to the end'], ...leavings]}
          />
        </div>
        <Check label="Guest: no part in the Shield" name="guest" defaultChecked={entry.guest} />
        <Field
          label="Keep at table"
          name="keepsTable"
          type="number"
          min={1}
          defaultValue={entry.keepsTable}
          hint="It takes effect at the next draw, as does keeping apart."
        />
        <PlayerChecks
          legend="Keep apart from"
          name="apartFrom"
          players={entered.filter((other) => other !== entry)}
          chosen={entry.apartFrom}
        />
      </FormOpener>
      <FormOpener
        label="Wrong player"
        title={`Wrong player: ${entry.name}`}
        submit="Move the entry"
        look="quiet"
        onSubmit={(values) => api.post(`${ENTRY}/move`, key, { toPlayerId: values.text('to') })}
      >
        <Select
          label="Who was meant?"
          name="to"
          required
          hint="The seats and cards go with the entry."
          options={others.map(({ id, name }) => [id, name])}
        />
      </FormOpener>
    </>
  );
}
