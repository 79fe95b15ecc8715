import { chunk, range } from 'es-toolkit';
import type { Report } from '../../platform/pdf/report';
import type { DrawDto } from '../seating/seating.dto';

const GAMES_ACROSS = 12;

/** The plan by name, for finding one's seat; and then by table, game after game. */
export function seatingTables({ games, players }: DrawDto): Report['tables'] {
  const names = new Map(players.map(({ playerId, name }) => [playerId, name]));
  const byName = chunk(games, GAMES_ACROSS).map((some, index) => {
    const tableOf = some.map(
      ({ tables }) =>
        new Map(tables.flatMap(({ table, playerIds }) => playerIds.map((id) => [id, table]))),
    );
    return {
      title: 'Your table, by name',
      onNewPage: index > 0,
      columns: [
        { heading: 'Player' },
        ...some.map(({ game }) => ({ heading: `Game ${game}`, kind: 'number' as const })),
      ],
      rows: players.map(({ playerId, name }) => [
        name,
        ...tableOf.map((seats) => seats.get(playerId) ?? '–'),
      ]),
    };
  });
  const byTable = games.map(({ game, tables }, index) => {
    const seats = range(Math.max(...tables.map(({ playerIds }) => playerIds.length)));
    return {
      title: `Game ${game}, by table`,
      onNewPage: index === 0,
      columns: [
        { heading: 'Table', kind: 'number' as const },
        ...seats.map((seat) => ({ heading: `Seat ${seat + 1}` })),
      ],
      rows: tables.map(({ table, playerIds }) => [
        table,
        ...seats.map((seat) => names.get(playerIds[seat] ?? '') ?? null),
      ]),
    };
  });
  return [...byName, ...byTable];
}
