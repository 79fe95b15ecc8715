import { useState, type ReactElement } from 'react';
import { useRead } from '../api/reading';
import type { DrawDto, NamedPlayerDto } from '../api/schema';
import { useOwnPlayerId } from '../club/club-frame';
import { Select } from '../ui/fields';
import { Empty, Loaded } from '../ui/states';
import { Table, type Column } from '../ui/table';
import { listOf, namesOf } from '../ui/words';
import type { NightProps } from './night-pages';

const WHO_KEY = 'balut-who';

export function SeatsPage({ night }: NightProps): ReactElement {
  return (
    <Loaded from={useRead('/tournaments/{tournamentId}/draw', { tournamentId: night.id })}>
      {(draw) =>
        draw.games.length === 0 ? <Empty>The tables are not drawn yet.</Empty> : <Seats {...draw} />
      }
    </Loaded>
  );
}

function Seats({ games, players }: DrawDto): ReactElement {
  const ownId = useOwnPlayerId();
  const [picked, pick] = useState(localStorage.getItem(WHO_KEY));
  const me = players.find(({ playerId }) => playerId === (picked ?? ownId))?.playerId ?? '';
  const nameOf = namesOf(players);
  const myTables = games.flatMap(({ game, tables }) =>
    tables.filter(({ playerIds }) => playerIds.includes(me)).map((table) => ({ game, ...table })),
  );
  const byGame = games.map(({ game, tables }): Column<NamedPlayerDto> => ({
    heading: `G${game}`,
    kind: 'figure',
    cell: ({ playerId }) =>
      tables.find(({ playerIds }) => playerIds.includes(playerId))?.table ?? '–',
  }));
  return (
    <>
      <Select
        label="Where do I sit?"
        value={me}
        options={[
          ['', 'Choose your name'],
          ...players.map(({ playerId, name }) => [playerId, name] as const),
        ]}
        onChange={({ target }) => {
          localStorage.setItem(WHO_KEY, target.value);
          pick(target.value);
        }}
      />
      {me && myTables.length === 0 && <Empty>You have no seat yet. Ask the secretary.</Empty>}
      <ul className="tiles plain" aria-label="Your tables">
        {myTables.map(({ game, table, playerIds }) => (
          <li key={game} className="card">
            <span className="muted">Game {game}</span>{' '}
            <strong className="large">Table {table}</strong>
            <small>
              with{' '}
              {listOf(playerIds.filter((playerId) => playerId !== me).map(nameOf)) || 'nobody else'}
            </small>
          </li>
        ))}
      </ul>
      <Table
        label="Everyone's tables"
        rows={players}
        keyOf={({ playerId }) => playerId}
        isMarked={({ playerId }) => playerId === me}
        columns={[{ heading: 'Table of', cell: ({ name }) => name }, ...byGame]}
      />
    </>
  );
}
