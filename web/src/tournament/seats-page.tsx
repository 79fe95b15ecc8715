import { useState, type ReactElement } from 'react';
import { useRead } from '../api/reading';
import type { DrawDto, NamedPlayerDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { PlayerLink } from '../club/results/player-link';
import { chooseMe } from '../storage/this-is-me';
import { Select } from '../ui/forms/fields';
import { Empty, Loaded } from '../ui/states';
import { Table, type Column } from '../ui/table';
import { listOf, namesOf, toldApart } from '../ui/words';
import { CupFate } from './cup/on-demand';
import { currentGame } from './games-under-way';
import type { TournamentProps } from './tournament-props';

export function SeatsPage({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const isOpen = tournament.state === 'open';
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', key, isOpen);
  const now = isOpen && progress ? currentGame(progress)?.game : undefined;
  const reading = useRead('/tournaments/{tournamentId}/draw', key);
  if (tournament.cancelled) return <Empty>Nobody is seated at a cancelled night.</Empty>;
  return (
    <Loaded from={reading}>
      {(draw) =>
        draw.games.length === 0 ? (
          <Empty>
            {isOpen ? 'The tables are not drawn yet.' : 'This night has no record of its seats.'}
          </Empty>
        ) : (
          <Seats
            tournament={tournament}
            games={draw.games}
            players={toldApart(draw.players)}
            now={now}
          />
        )
      }
    </Loaded>
  );
}

interface SeatsProps extends TournamentProps, Pick<DrawDto, 'games' | 'players'> {
  /** The game that the room is at. */
  now?: number;
}

function Seats({ tournament, games, players, now }: SeatsProps): ReactElement {
  const { id: clubId, meId } = useClub();
  const [picked, pick] = useState<string | null>(null);
  const me = players.find(({ playerId }) => playerId === (picked ?? meId))?.playerId ?? '';
  const nameOf = namesOf(players);
  const myTables = games.flatMap(({ game, tables }) =>
    tables.filter(({ playerIds }) => playerIds.includes(me)).map((table) => ({ game, ...table })),
  );
  const byGame = games.map(({ game, tables }): Column<NamedPlayerDto> => ({
    heading: `G${game}`,
    kind: game === now ? 'main-figure' : 'figure',
    cell: ({ playerId }) =>
      tables.find(({ playerIds }) => playerIds.includes(playerId))?.table ?? '–',
  }));
  return (
    <>
      {now && <p role="status">The room is at game {now}.</p>}
      <Select
        label="Where do I sit?"
        value={me}
        options={[
          ['', 'Choose your name'],
          ...players.map(({ playerId, name }) => [playerId, name] as const),
        ]}
        onChange={({ currentTarget }) => pick(currentTarget.value)}
      />
      {me && me !== meId && (
        <button onClick={() => chooseMe(clubId, me)}>This is me: remember it</button>
      )}
      {me && tournament.cuts.length > 0 && <CupFate tournament={tournament} playerId={me} />}
      {me && myTables.length === 0 && <Empty>You have no seat yet. Ask the secretary.</Empty>}
      <ul className="tiles plain" aria-label="Your tables">
        {myTables.map(({ game, table, playerIds }) => (
          <li key={game} className="card" aria-current={game === now}>
            <span className="muted">
              {game === now && <strong>Now: </strong>}Game {game}
            </span>{' '}
            <strong className="large">Table {table}</strong>
            <small>
              with{' '}
              {listOf(playerIds.filter((playerId) => playerId !== me).map(nameOf)) || 'nobody else'}
            </small>
          </li>
        ))}
      </ul>
      <h2>Everyone&apos;s table, game by game</h2>
      <Table
        label="Everyone's tables"
        rows={players}
        keyOf={({ playerId }) => playerId}
        isMarked={({ playerId }) => playerId === me}
        columns={[
          { heading: 'Player', kind: 'name', cell: (player) => <PlayerLink {...player} /> },
          ...byGame,
        ]}
      />
    </>
  );
}
