import { In } from 'typeorm';
import type { Db } from '../../platform/database/database';
import { Problem, refuseIfAny, type RequestFault } from '../../platform/http/problem';
import { Player } from '../players/player.entity';
import { loadEntrants, type Entrant } from './entrants';
import type { NewEntryDto } from './entries.dto';
import { Entry } from './entry.entity';
import { MOST_ENTRIES } from './limits';
import { Spellings } from './sides';
import { lapseThrowOffs } from './ties';
import type { Tournament } from './tournament.entity';

/** Enters those who are not entered yet, and gives their ids. Asking twice changes nothing. */
export async function enterPlayers(
  db: Db,
  tournament: Tournament,
  asked: NewEntryDto[],
): Promise<string[]> {
  const ids = asked.map((entry) => entry.playerId);
  const roster = await db.findBy(Player, { clubId: tournament.clubId, id: In(ids) });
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
  const rows = fresh.map(({ playerId, team = null, club = null, fromGame = 1 }) => {
    const { guest } = players.get(playerId)!;
    return { tournamentId: tournament.id, playerId, guest, team, club, fromGame, apartFrom: [] };
  });
  if (rows.length > 0) await db.insert(Entry, rows);
  await lapseThrowOffs(db, tournament);
  return fresh.map((entry) => entry.playerId);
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
        detail: `${before.name} is entered already, with another ${field}. Edit that entry.`,
      }));
  });
  if (faults[0]) throw Problem.conflict('entered-already', faults[0].detail, faults);
}
