import { randomUUID } from 'node:crypto';
import { groupBy } from 'es-toolkit';
import { IsNull, Not } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { refuseOverCapacity } from '../../../clubs/capacity';
import { loadFingerprinter } from '../../../players/fingerprints';
import { nameKey } from '../../../players/name-keys';
import { Player } from '../../../players/player.entity';
import { isSameTime, yearInWords } from '../../../results/past-winners/board-year';
import {
  loadPastWinners,
  type NamedPastWinner,
} from '../../../results/past-winners/past-winner-store';
import { THE_SHIELD, trophyKey } from '../../../results/past-winners/trophy-names';
import { Wins } from '../../../results/past-winners/wins';
import { Tournament } from '../../../tournaments/tournament.entity';
import type { ChoicesDto } from '../choices.dto';
import type { ImportQueryDto } from '../imports.dto';
import { aboutOtherNames } from '../plan/names/list-names';
import { matchNames } from '../plan/names/match-names';
import { NO_RESULTS, type Plan } from '../plan/plan';
import type { Faults } from '../read/faults';
import type { Line } from '../layout/line';
import { readHonoursRows, type HonoursRow, type HonoursRows } from './honours-rows';
import { shieldKeysIn } from './shield-names';

type FileWinner = NamedPastWinner & { line: Line };

/** Past winners make no player: a name that the roster lacks stays text. */
export async function planHonours(
  db: Db,
  clubId: string,
  lines: Line[],
  query: ImportQueryDto,
  choices: ChoicesDto,
  faults: Faults,
): Promise<Plan> {
  const stored = await loadPastWinners(db, clubId);
  const { rows, idleRows, notes } = await readForClub(db, clubId, lines, stored, faults);
  refuseOverCapacity('past winners', rows.length);

  const settled = { choices: choices.names, byDefault: query.doubtfulNames, makesPlayers: false };
  const { playerOf, ...aboutPlayers } = await matchNames(db, clubId, rows, settled, faults);
  const unknown = new Set(aboutPlayers.newPlayers);
  const strangers = (choices.names ?? []).filter(({ playerId, sameAs }) => !playerId && !sameAs);
  const strangerKeys = new Set(strangers.map(({ name }) => nameKey(name)));
  const { ofName: hash } = await loadFingerprinter(db, clubId);

  const winners = rows.flatMap((row): FileWinner[] => {
    const player = playerOf.get(row);
    if (!player) return [];
    const isLinked = !unknown.has(player) && !strangerKeys.has(nameKey(row.name));
    const importedAs = hash(rowInWords(row));
    const winner = { id: randomUUID(), clubId, importId: null, importedAs, edited: false };
    return [{ ...winner, ...winOf(row, player, isLinked) }];
  });
  const namesUsed = aboutPlayers.namesUsed.filter(({ player }) => !unknown.has(player));
  const pastWinners = newAmong(winners, stored, faults);
  if (pastWinners.length > 0)
    refuseOverCapacity('past winners', stored.length + pastWinners.length);
  return {
    ...NO_RESULTS,
    ...aboutPlayers,
    newPlayers: [],
    namesUsed,
    pastWinners,
    alreadyStored: winners.length - pastWinners.length,
    idleRows,
    notes: [...aboutOtherNames(namesUsed), ...notes],
  };
}

/** The names that the club has already say what is one winner, and what is the Shield. */
async function readForClub(
  db: Db,
  clubId: string,
  lines: Line[],
  stored: NamedPastWinner[],
  faults: Faults,
): Promise<HonoursRows> {
  const players = await db.findBy(Player, { clubId });
  const names = [
    ...players.flatMap(({ name, otherNames }) => [name, ...otherNames]),
    ...stored.map(({ name }) => name),
  ];
  const nameKeys = new Set(names.map(nameKey));
  const fingerprints = new Set(players.flatMap((player) => player.fingerprints));
  const { ofName } = await loadFingerprinter(db, clubId);
  const isKnown = (name: string): boolean =>
    nameKeys.has(nameKey(name)) || fingerprints.has(ofName(name));
  const read = await readHonoursRows(lines, isKnown, faults);

  const cups = await db.find(Tournament, {
    select: { id: true, trophy: true },
    where: { clubId, trophy: Not(IsNull()) },
  });
  const trophyKeys = new Set([...cups, ...stored].map(({ trophy }) => trophyKey(trophy)));
  const shieldKeys = shieldKeysIn(read.rows, trophyKeys);
  for (const row of read.rows) if (shieldKeys.has(trophyKey(row.trophy))) row.trophy = null;
  return read;
}

function rowInWords(row: HonoursRow): string {
  return JSON.stringify([yearInWords(row), trophyKey(row.trophy), row.name, row.memberNo]);
}

function winOf(
  { line, year, label, trophy, name }: HonoursRow,
  player: Player,
  isLinked: boolean,
): Pick<FileWinner, 'line' | 'year' | 'label' | 'trophy' | 'name' | 'shownName' | 'playerId'> {
  return {
    ...{ line, year, label, trophy },
    name: isLinked && !player.anonymised ? name : player.name,
    shownName: player.name,
    playerId: isLinked ? player.id : null,
  };
}

/** Those that the club lacks. A file can add joint winners to a year, but not contradict it. */
function newAmong(winners: FileWinner[], stored: NamedPastWinner[], faults: Faults): FileWinner[] {
  const [clubsWins, filesWins] = [new Wins(stored), new Wins()];
  const importedRows = new Set(stored.map(({ importedAs }) => importedAs));
  const isStored = (winner: FileWinner): boolean =>
    importedRows.has(winner.importedAs) || clubsWins.has(winner);
  const yearKey = ({ trophy, year }: NamedPastWinner): string => `${year} ${trophyKey(trophy)}`;
  const agreed = new Set(winners.filter(isStored).map(yearKey));
  const storedIn = groupBy(stored, yearKey);

  const added: FileWinner[] = [];
  for (const winner of winners) {
    if (isStored(winner) || filesWins.has(winner)) continue;
    filesWins.add(winner);
    added.push(winner);
    const key = yearKey(winner);
    const other = !agreed.has(key) && storedIn[key]?.find((each) => isSameTime(each, winner));
    if (other) faults.at(winner.line, 'Player', contradiction(other, winner));
  }
  return added;
}

function contradiction(stored: NamedPastWinner, given: FileWinner): string {
  return (
    `The club has ${stored.shownName} under ${stored.trophy ?? THE_SHIELD} for ${yearInWords(stored)}, ` +
    `not ${given.name}. Correct one of the two, or list both in the file if they won jointly.`
  );
}
