import { Any, MoreThan } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { findVisiblePlayers } from '../../players/player-store';
import type { Player } from '../../players/player.entity';
import { MOST_ENTRIES, refuseIfTooLarge } from '../checks/limits';
import { restoreSeats } from '../removed-entries/kept-seats.queries';
import { takeRemovedEntries } from '../removed-entries/removed-entries';
import type { RemovedEntry } from '../removed-entries/removed-entry.entity';
import type { Tournament } from '../tournament.entity';
import { loadEntrants } from './entrants';
import type { NewEntryDto } from './entries.dto';
import { rejoinGame, type Entrant } from './entries.queries';
import { Entry } from './entry.entity';
import { Spellings } from './sides';

const TERMS = { team: 'team', club: 'club', fromGame: 'first game' };

/** Enters those who are not entered yet, and gives their ids. Asking twice changes nothing. */
export async function enterPlayers(
  db: Db,
  tournament: Tournament,
  asked: NewEntryDto[],
): Promise<string[]> {
  const ids = asked.map((entry) => entry.playerId);
  const roster = await findVisiblePlayers(db, tournament.clubId, ids);
  const players = new Map(roster.map((player) => [player.id, player]));
  refuseIfAny(entryFaults(tournament, asked, players));

  const entrants = await loadEntrants(db, tournament.id);
  const entered = new Map(entrants.map((entrant) => [entrant.playerId, entrant]));
  const spellings = new Spellings(entrants);
  const wanted = asked.map((entry) => spellings.respell(entry));
  refuseOtherTerms(wanted, entered);

  const fresh = wanted.filter((entry) => !entered.has(entry.playerId));
  if (entrants.length + fresh.length > MOST_ENTRIES) {
    throw Problem.invalidField('entries', `A tournament has ${MOST_ENTRIES} entrants at most.`);
  }
  if (fresh.length > 0) refuseIfTooLarge(entrants.length + fresh.length, tournament.games);
  const freshIds = fresh.map((entry) => entry.playerId);
  const removed = await takeRemovedEntries(db, tournament.id, freshIds);
  const rows = fresh.map((entry) => {
    const row = toEntry(
      tournament,
      players.get(entry.playerId)!,
      entry,
      removed.get(entry.playerId),
    );
    return spellings.respell(row);
  });
  if (rows.length > 0) await db.insert(Entry, rows);
  for (const entry of removed.values())
    await restoreSeats(db, { ...entry, seats: JSON.stringify(entry.seats) });
  for (const { playerId, fromGame, nextGame } of fresh) {
    const before = removed.get(playerId);
    if (!before || !nextGame || fromGame || nextGame <= before.fromGame) continue;
    // One who was removed by a slip is back in the game under way.
    await rejoinGame(db, { tournamentId: tournament.id, playerId, game: nextGame - 1 });
  }

  return freshIds;
}

/** What is asked for comes first, and then what the entry was before it was removed. */
function toEntry(
  tournament: Tournament,
  player: Player,
  asked: NewEntryDto,
  before?: RemovedEntry,
): Entry {
  const earliest = Math.max(before?.fromGame ?? 1, asked.nextGame ?? 1);
  const { team = before?.team ?? null, club = before?.club ?? null } = asked;
  const fromGame = asked.fromGame ?? Math.min(earliest, tournament.games);
  return {
    tournamentId: tournament.id,
    playerId: player.id,
    guest: before?.guest ?? player.guest,
    categoryIds: before?.categoryIds ?? player.categoryIds,
    backdatingIds: [],
    ...{ team, club, fromGame },
    lastGame: before?.lastGame && before.lastGame >= fromGame ? before.lastGame : null,
    keepsTable: before?.keepsTable ?? null,
    apartFrom: before?.apartFrom ?? [],
    importId: null,
  };
}

/** Those of them who are entered only from a later game are now entered from this one. */
export async function admitToGame(
  db: Db,
  tournamentId: string,
  playerIds: string[],
  game: number,
): Promise<void> {
  const late = { tournamentId, playerId: Any(playerIds), fromGame: MoreThan(game) };
  await db.update(Entry, late, { fromGame: game });
}

function entryFaults(
  { games }: Tournament,
  asked: NewEntryDto[],
  players: Map<string, Player>,
): RequestFault[] {
  const seen = new Set<string>();
  return asked.flatMap(({ playerId, fromGame = 1 }, index) => {
    const faults: RequestFault[] = [];
    const fault = (field: string, detail: string): void => {
      faults.push({ path: ['entries', index, field], detail });
    };
    const player = players.get(playerId);
    if (!player) fault('playerId', 'The club has no such player.');
    else if (seen.has(playerId)) fault('playerId', `${player.name} is in the list twice.`);
    if (fromGame > games) fault('fromGame', `The tournament ends with game ${games}.`);
    seen.add(playerId);
    return faults;
  });
}

function refuseOtherTerms(wanted: NewEntryDto[], entered: Map<string, Entrant>): void {
  const faults = wanted.flatMap((entry, index) => {
    const before = entered.get(entry.playerId);
    if (!before) return [];
    return (['team', 'club', 'fromGame'] as const)
      .filter((field) => entry[field] !== undefined && entry[field] !== before[field])
      .map((field) => ({
        path: ['entries', index, field],
        detail: `${before.name} is entered already, with another ${TERMS[field]}. Edit that entry.`,
      }));
  });
  if (faults[0]) throw Problem.conflict('entered-already', faults[0].detail, faults);
}
