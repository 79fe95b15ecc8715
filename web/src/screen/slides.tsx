import { chunk } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { PadDto, PrizeDto, ProgressDto, StandingsDto, TournamentDto } from '../api/schema';
import { currentGame, hasEveryPad } from '../tournament/games-under-way';
import { prizeName } from '../tournament/spots-to-win';
import { namesOf, percent, type NameOf } from '../ui/words';
import { Cards, Columns, type Card, type Line } from './slide-layouts';

const CARDS_A_SLIDE = 6;
const RANKS_A_SLIDE = 20;
const SEATS_A_SLIDE = 64;

export interface Slide {
  title: string;
  body: ReactElement;
}

export interface Room {
  tournament: TournamentDto;
  progress: ProgressDto;
  pads: PadDto[];
  results: StandingsDto;
  /** Only the spot prizes, until the tournament is over. */
  prizes: PrizeDto[];
}

/** Seating, live tables, standings and prizes: whichever there is something to show of. */
export function slidesOf({ tournament, progress, pads, results, prizes }: Room): Slide[] {
  const welcome = (words: string): Slide[] => [
    { title: tournament.clubName, body: <p className="welcome">{words}</p> },
  ];
  if (tournament.cancelled) return welcome('This night is cancelled.');
  const isOpen = tournament.state === 'open';
  const nameOf = namesOf(progress.players);
  const ranked = (row: { rank: number; score: number; points: number | null }): Partial<Line> => {
    return { rank: row.rank, figure: row.points ?? row.score, isMarked: row.rank === 1 };
  };
  const players = results.standings.map((row) => {
    return { ...ranked(row), name: nameOf(row.playerId), note: isOpen ? `after ${row.games}` : '' };
  });
  const teams = results.teams.map((row) => ({ ...ranked(row), name: row.team }));
  const slides = [
    ...(isOpen ? [...seatingSlides(progress, nameOf), ...liveSlides(pads, nameOf)] : []),
    ...rankingSlides(isOpen ? 'Standings' : 'Final standings', players),
    ...rankingSlides('Teams', teams),
  ];
  const start = tournament.startsAt ? `We start at ${tournament.startsAt}. ` : '';
  const waiting = welcome(`${start}The tables will appear here once they are drawn.`);
  const isPlaying = isOpen && !hasEveryPad(progress);
  return [...(slides.length > 0 ? slides : waiting), ...prizeSlides(prizes, nameOf, isPlaying)];
}

/** The first game that the room has not begun, or is still sitting down to. */
function seatingSlides(progress: ProgressDto, nameOf: NameOf): Slide[] {
  const from = currentGame(progress)?.game ?? Infinity;
  const coming = progress.games.find(
    ({ game, drawn, tables }) =>
      drawn && game >= from && tables.some(({ state }) => state === 'waiting'),
  );
  if (!coming) return [];

  const title = `Seats for game ${coming.game}`;
  const tableOf = new Map(
    coming.tables.flatMap(({ table, playerIds }) => playerIds.map((id) => [id, table] as const)),
  );
  const lines = progress.players
    .filter(({ playerId }) => tableOf.has(playerId))
    .map(({ playerId }) => ({
      name: nameOf(playerId),
      note: 'table',
      figure: tableOf.get(playerId),
    }));
  const pages = evenPages(lines, SEATS_A_SLIDE);
  const byName = pages.map((some) => ({
    title: pages.length > 1 ? `${title}: ${opening(some[0]!)} to ${opening(some.at(-1)!)}` : title,
    body: <Columns lines={some} />,
  }));
  // More slides of tables would only keep the room waiting for the names.
  if (coming.tables.length > CARDS_A_SLIDE) return byName;
  const cards = coming.tables.map(({ table, playerIds }) => ({
    heading: `Table ${table}`,
    lines: playerIds.map((playerId) => ({ name: nameOf(playerId) })),
  }));
  return [...byName, ...cardSlides(title, cards)];
}

function opening({ name }: Line): string {
  return [...name].slice(0, 3).join('');
}

function liveSlides(pads: PadDto[], nameOf: NameOf): Slide[] {
  const tables = pads.map(({ game, table, round, cards, next, halfTime }) => ({
    heading: `Table ${table}`,
    note: `game ${game}, ${halfTime ? 'Half Time' : `round ${round}`}`,
    lines: cards
      .filter(({ absent }) => !absent)
      .map(({ playerId, score }) => {
        const chance = halfTime?.find((line) => line.playerId === playerId)?.winChance;
        const note = chance === undefined ? undefined : percent(chance);
        return { name: nameOf(playerId), note, figure: score, isMarked: playerId === next };
      }),
  }));
  return cardSlides('At the tables', tables);
}

function prizeSlides(prizes: PrizeDto[], nameOf: NameOf, isPlaying: boolean): Slide[] {
  const cards = prizes.flatMap(({ figure, players, teams, ...prize }) => {
    const name = prize.passedOver ? `${prize.name} (passed down)` : prizeName(prize);
    const winners = [...players.map(({ playerId }) => nameOf(playerId)), ...teams];
    if (isPlaying && winners.length === 0) winners.push('Still to be won');
    const shown =
      winners.length > 4 ? [...winners.slice(0, 3), `and ${winners.length - 3} more`] : winners;
    const heading = figure === null ? name : `${name}: ${figure}`;
    return winners.length > 0 ? { heading, lines: shown.map((winner) => ({ name: winner })) } : [];
  });
  return cardSlides(isPlaying ? 'Spot prizes' : 'Prizes', cards);
}

function cardSlides(title: string, cards: Card[]): Slide[] {
  return evenPages(cards, CARDS_A_SLIDE).map((some) => ({ title, body: <Cards cards={some} /> }));
}

function rankingSlides(title: string, lines: Line[]): Slide[] {
  return chunk(lines, RANKS_A_SLIDE).map((some) => ({ title, body: <Columns lines={some} /> }));
}

function evenPages<Item>(items: Item[], most: number): Item[][] {
  if (items.length === 0) return [];
  return chunk(items, Math.ceil(items.length / Math.ceil(items.length / most)));
}
