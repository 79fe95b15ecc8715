import { sumBy } from 'es-toolkit';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { dayInWords } from '../../../clubs/day-in-words';
import { nameKey } from '../../../players/name-keys';
import type { Player } from '../../../players/player.entity';
import type { Faults } from '../read/faults';
import type { Line } from '../read/headings';
import type { ReadCard } from '../read/result-figures';
import type { ResultRow } from '../read/result-rows';
import { surestFirst, type RosterIndex } from './roster-index';

export type FileCard = ReadCard & { line: Line };

/** All that the file says of one player at one tournament. */
export interface FileEntrant {
  player: Player;
  rows: ResultRow[];
  cards: FileCard[];
}

/** All that the file says of one date and Tournament. Its first row speaks for it. */
export interface FileTournament {
  first: ResultRow;
  entrants: Map<string, FileEntrant>;
}

export async function gatherTournaments(
  rows: ResultRow[],
  roster: RosterIndex,
  faults: Faults,
): Promise<FileTournament[]> {
  const players = new Map<ResultRow, Player>();
  await forEachInSlices(surestFirst(rows.filter(({ cards }) => cards.length > 0)), (row) => {
    const match = roster.match(row);
    if ('fault' in match) faults.at(row.line, match.column, match.fault);
    else players.set(row, match.player);
  });

  const tournaments = new Map<string, FileTournament>();
  await forEachInSlices(rows, (row) => {
    const player = players.get(row);
    if (!player) return;
    const key = `${row.date} ${row.rules.id} ${nameKey(row.tournament ?? '')}`;
    if (!tournaments.has(key)) tournaments.set(key, { first: row, entrants: new Map() });
    const { entrants } = tournaments.get(key)!;
    if (!entrants.has(player.id)) entrants.set(player.id, { player, rows: [], cards: [] });
    addRow(entrants.get(player.id)!, row, faults);
  });
  const entrants = [...tournaments.values()].flatMap((inFile) => [...inFile.entrants.values()]);
  await forEachInSlices(entrants, (entrant) => checkTournamentTotal(entrant, faults));
  return [...tournaments.values()];
}

export function overlap(
  one: Pick<ReadCard, 'game' | 'games'>,
  other: Pick<ReadCard, 'game' | 'games'>,
): boolean {
  return one.game < other.game + other.games && other.game < one.game + one.games;
}

function addRow(entrant: FileEntrant, row: ResultRow, faults: Faults): void {
  const clash = entrant.cards.find((earlier) => row.cards.some((card) => overlap(card, earlier)));
  if (clash) {
    const advice = 'A namesake needs a Member No, and a second event on one day a Tournament.';
    const detail = `${row.name} has game ${clash.game} of ${dayInWords(row.date)} in row ${clash.line.number} too. ${advice}`;
    return void faults.at(row.line, 'Player', detail);
  }
  const team = entrant.rows.find((earlier) => earlier.team)?.team;
  if (team && row.team && nameKey(team) !== nameKey(row.team)) {
    faults.at(row.line, 'Team', `${row.name} plays for ${team} in another row of this tournament.`);
  }
  entrant.rows.push(row);
  entrant.cards.push(...row.cards.map((card) => ({ ...card, line: row.line })));
}

function checkTournamentTotal({ rows, cards }: FileEntrant, faults: Faults): void {
  const sum = sumBy(cards, ({ score }) => score);
  for (const { tournamentTotal, name, line } of rows) {
    if (tournamentTotal === null || tournamentTotal === sum) continue;
    faults.at(
      line,
      'Total',
      `The Total is ${tournamentTotal}, but ${name}'s games that day add up to ${sum}.`,
    );
  }
}
