import { chunk } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import type { PadDto, ProgressDto, StandingsDto, TournamentDto } from '../api/schema';
import { namesOf, percent } from '../ui/words';

const TABLES_A_SLIDE = 6;
const ROWS_A_COLUMN = 10;

export interface Slide {
  title: string;
  body: ReactElement;
}

/** Seating, live tables and standings: whichever there is something to show of. */
export function slidesOf(
  night: TournamentDto,
  progress: ProgressDto,
  pads: PadDto[],
  results: StandingsDto,
): Slide[] {
  const isOpen = night.state === 'open';
  const title = isOpen ? 'Standings' : 'Final standings';
  const figureOf = (row: { score: number; points: number | null }): number =>
    row.points ?? row.score;
  const slides = [
    ...(isOpen ? [...seatingSlides(progress), ...liveSlides(pads)] : []),
    ...rankingSlides(
      title,
      results.standings.map((row) => ({
        ...row,
        figure: figureOf(row),
        note: isOpen ? `after ${row.games}` : '',
      })),
    ),
    ...rankingSlides(
      'Teams',
      results.teams.map((row) => ({ ...row, name: row.team, figure: figureOf(row), note: '' })),
    ),
  ];
  return slides.length > 0
    ? slides
    : [
        {
          title: night.clubName,
          body: <p className="welcome">The tables will appear here once they are drawn.</p>,
        },
      ];
}

function tableCard(key: string, heading: ReactNode, lines: ReactElement[]): ReactElement {
  return (
    <section key={key}>
      <h2>{heading}</h2>
      {lines}
    </section>
  );
}

/** The first game that the room has not begun, or is still sitting down to. */
function seatingSlides({ games, players }: ProgressDto): Slide[] {
  const nameOf = namesOf(players);
  const begun =
    games.findLast(({ tables }) => tables.some(({ state }) => state !== 'waiting'))?.game ?? 1;
  const coming = games.find(
    ({ game, drawn, tables }) =>
      drawn && game >= begun && tables.some(({ state }) => state === 'waiting'),
  );
  return chunk(coming?.tables ?? [], TABLES_A_SLIDE).map((tables) => ({
    title: `Seats for game ${coming!.game}`,
    body: (
      <div className="screen-tables">
        {tables.map(({ table, playerIds }) =>
          tableCard(
            `${table}`,
            `Table ${table}`,
            playerIds.map((playerId) => (
              <p key={playerId}>
                <span>{nameOf(playerId)}</span>
              </p>
            )),
          ),
        )}
      </div>
    ),
  }));
}

function liveSlides(pads: PadDto[]): Slide[] {
  const card = ({ game, table, round, cards, next, halfTime }: PadDto): ReactElement =>
    tableCard(
      `${game} ${table}`,
      <>
        Table {table}{' '}
        <small>
          game {game}, {halfTime ? 'Half Time' : `round ${round}`}
        </small>
      </>,
      cards
        .filter(({ absent }) => !absent)
        .map(({ playerId, name, score }) => {
          const chance = halfTime?.find((line) => line.playerId === playerId)?.winChance;
          return (
            <p key={playerId} className={playerId === next ? 'next' : undefined}>
              <span>{name}</span> {chance !== undefined && <small>{percent(chance)}</small>}{' '}
              <strong>{score}</strong>
            </p>
          );
        }),
    );
  return chunk(pads, TABLES_A_SLIDE).map((some) => ({
    title: 'At the tables',
    body: <div className="screen-tables">{some.map(card)}</div>,
  }));
}

function rankingSlides(
  title: string,
  rows: { rank: number; name: string; figure: number; note: string }[],
): Slide[] {
  return chunk(rows, 2 * ROWS_A_COLUMN).map((some) => ({
    title,
    body: (
      <div className="screen-ranking">
        {chunk(some, ROWS_A_COLUMN).map((column, index) => (
          <div key={index}>
            {column.map(({ rank, name, figure, note }, at) => (
              <p key={at} className={rank === 1 ? 'next' : undefined}>
                <b>{rank}</b> <span>{name}</span> <small>{note}</small> <strong>{figure}</strong>
              </p>
            ))}
          </div>
        ))}
      </div>
    ),
  }));
}
