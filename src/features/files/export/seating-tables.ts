import { chunk, range } from 'es-toolkit';
import { namesOf } from '../../../domain/rules/namesakes';
import type { Report } from '../../../platform/pdf/report';
import type { DrawDto } from '../../tournaments/seating/seating.dto';

const GAMES_ACROSS = 12;
/** More columns than this have no room for the word "Game". */
const GAMES_SPELT_OUT = 6;

/** The plan by name, for finding one's seat; and then by table, game after game. */
export function seatingTables({ games, players }: DrawDto): Report['tables'] {
  const nameOf = namesOf(players);
  const prefix = games.length > GAMES_SPELT_OUT ? 'G' : 'Game ';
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
        ...some.map(({ game }) => ({ heading: `${prefix}${game}`, kind: 'number' as const })),
      ],
      rows: players.map(({ playerId }) => [
        nameOf(playerId),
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
        ...seats.map((seat) => (playerIds[seat] ? nameOf(playerIds[seat]) : null)),
      ]),
    };
  });
  return [...byName, ...byTable];
}
