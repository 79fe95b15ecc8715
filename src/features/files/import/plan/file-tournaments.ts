import { sumBy } from 'es-toolkit';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { dayInWords } from '../../../clubs/day-in-words';
import { nameKey } from '../../../players/name-keys';
import { isMarkedGuest } from '../../../players/name-marks';
import type { Player } from '../../../players/player.entity';
import type { Faults } from '../read/faults';
import type { Line } from '../layout/line';
import type { ReadCard } from '../read/result-figures';
import type { ResultRow } from '../read/result-rows';

export type FileCard = ReadCard & { line: Line };

/** All that the file says of one player at one tournament. */
export interface FileEntrant {
  player: Player;
  rows: ResultRow[];
  cards: FileCard[];
}

type Detail = (typeof DETAILS)[number][0];

/** The first row that gives this. */
type RowWith<Field extends Detail> = ResultRow & Record<Field, NonNullable<ResultRow[Field]>>;

/** All that the file says of one date and Tournament. Any of its rows can give a detail. */
export type FileTournament = {
  first: ResultRow;
  entrants: Map<string, FileEntrant>;
  /** Whether it is another club's event. */
  isVisit: boolean;
} & { [Field in Detail]?: RowWith<Field> };

const DETAILS = [
  ['trophy', 'Trophy'],
  ['shield', 'Shield'],
  ['season', 'Season'],
  ['cuts', 'Cuts'],
  ['gamesPlanned', 'Games Planned'],
  ['teamSize', 'Team Size'],
  ['awayAt', 'Away At'],
  ['ourPlacing', 'Our Placing'],
  ['resultsFrom', 'Results From'],
] as const;

const SIDES = [
  ['team', 'Team'],
  ['club', 'Club'],
] as const;

export function nameOf({ first, trophy }: FileTournament): string | null {
  return first.tournament ?? trophy?.trophy ?? null;
}

/** Whether the hosts exported it, so that it is all there is to know of their event. */
export function isWholeEvent({ isVisit, resultsFrom }: FileTournament): boolean {
  return isVisit && resultsFrom !== undefined;
}

/** A row with no player, since its name is in doubt, still tells of its night. */
export async function gatherTournaments(
  rows: ResultRow[],
  playerOf: Map<ResultRow, Player>,
  isVisit: boolean,
  faults: Faults,
): Promise<FileTournament[]> {
  const tournaments = new Map<string, FileTournament>();
  await forEachInSlices(rows, (row) => {
    const key = `${row.date} ${row.rules.id} ${nameKey(row.tournament ?? '')}`;
    if (!tournaments.has(key)) tournaments.set(key, { first: row, entrants: new Map(), isVisit });
    const inFile = tournaments.get(key)!;
    addDetails(inFile, row, faults);

    const { entrants } = inFile;
    const player = playerOf.get(row);
    if (!player) return;
    if (!entrants.has(player.id)) entrants.set(player.id, { player, rows: [], cards: [] });
    addRow(entrants.get(player.id)!, row, faults);
  });
  const entrants = [...tournaments.values()].flatMap((inFile) => [...inFile.entrants.values()]);
  await forEachInSlices(entrants, (entrant) => checkTournamentTotal(entrant, faults));
  return [...tournaments.values()];
}

function addDetails(inFile: FileTournament, row: ResultRow, faults: Faults): void {
  const inWords = (value: string | number | boolean): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
  for (const [field, heading] of DETAILS) {
    const [earlier, value] = [inFile[field], row[field] ?? null];
    if (value === null || earlier?.[field] === value) continue;
    if (!earlier) {
      Object.assign(inFile, { [field]: row });
      continue;
    }
    const [was, is] = [inWords(earlier[field]!), inWords(value)];
    if (nameKey(was) === nameKey(is)) continue;
    const detail = `${heading} is "${is}" here, but "${was}" in row ${earlier.line.number}, of the same night.`;
    faults.at(row.line, heading, `${detail} A second event on one day needs a Tournament.`);
  }
}

/** What the file says of it: in a Guest column, or with a mark that is no part of the player's name. */
export function isGuest({ player, rows }: FileEntrant): boolean | undefined {
  const isMarked = ({ name }: ResultRow): boolean =>
    isMarkedGuest(name) && nameKey(name) !== player.nameKey;
  return rows.find((row) => row.guest !== undefined)?.guest ?? (rows.some(isMarked) || undefined);
}

export function overlap(
  one: Pick<ReadCard, 'game' | 'games'>,
  other: Pick<ReadCard, 'game' | 'games'>,
): boolean {
  return one.game < other.game + other.games && other.game < one.game + one.games;
}

function addRow(entrant: FileEntrant, row: ResultRow, faults: Faults): void {
  const clash = entrant.cards.find((earlier) => row.cards.some((card) => overlap(card, earlier)));
  const other = clash && entrant.rows.find(({ line }) => line === clash.line)!;
  if (other && nameKey(other.name) !== nameKey(row.name)) {
    const both = `"${other.name}" in row ${other.line.number} and "${row.name}" are both ${entrant.player.name}`;
    const question = `${both}, who would have game ${clash.game} of ${dayInWords(row.date)} twice.`;
    return void faults.at(row.line, 'Player', { code: 'name-not-chosen', question });
  }
  if (clash) {
    const advice = 'A namesake needs a Member No, and a second event on one day a Tournament.';
    const detail = `${row.name} has game ${clash.game} of ${dayInWords(row.date)} in row ${clash.line.number} too. ${advice}`;
    return void faults.at(row.line, 'Player', detail);
  }
  for (const [side, heading] of SIDES) {
    const [was, is] = [entrant.rows.find((earlier) => earlier[side])?.[side], row[side]];
    if (!was || !is || nameKey(was) === nameKey(is)) continue;
    faults.at(row.line, heading, `${row.name} plays for ${was} in another row of this tournament.`);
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
