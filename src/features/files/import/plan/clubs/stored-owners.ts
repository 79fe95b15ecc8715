import { groupBy, range, sortBy, uniq } from 'es-toolkit';
import { forEachInSlices } from '../../../../../platform/threads/in-slices';
import { nameKey } from '../../../../players/name-keys';
import type { Player } from '../../../../players/player.entity';
import { allOf, type RosterIndex } from '../names/roster-index';
import {
  compareCards,
  type StoredEntrant,
  type StoredTournament,
  type TournamentsByDate,
} from '../stored-tournaments';
import { sharedNameIn, type ClubRow, type FilePerson } from './file-clubs';
import { nameWithClub } from './visitor-names';

/** How many guests of one name and club are looked for. */
const MOST_MARKED = 3;

/** One person's rows of one night, and a stored entrant whom they could be. */
interface Pairing {
  rows: ClubRow[];
  player: Player;
  entrant: StoredEntrant;
  /** The lower, the surer. */
  doubt: number;
}

/**
 * Gives the rows of nights that the club has already to the entrants whose they are, by name, club
 * and scores together. So a file comes back to namesakes, and to a visitor who has joined since.
 */
export async function findStoredOwners(
  people: FilePerson[],
  onDate: TournamentsByDate,
  roster: RosterIndex,
): Promise<Map<ClubRow, StoredEntrant>> {
  const pairings: Pairing[] = [];
  await forEachInSlices(sortBy(people, ['name']), (person) => {
    const stored = person.rows.filter(({ date }) => onDate[date]);
    const holders = stored.length > 0 ? holdersOf(person, roster) : [];
    for (const rows of Object.values(groupBy(stored, nightOf))) {
      for (const tournament of onDate[rows[0]!.date]!) {
        pairings.push(
          ...holders.flatMap((player) => pairingOf(person, rows, player, tournament) ?? []),
        );
      }
    }
  });

  const entrants = new Map<ClubRow, StoredEntrant>();
  const taken = new Set<string>();
  await forEachInSlices(sortBy(pairings, ['doubt']), ({ rows, player, entrant }) => {
    const place = `${nightOf(rows[0]!)} ${player.id}`;
    if (taken.has(place) || entrants.has(rows[0]!)) return;
    taken.add(place);
    for (const row of rows) {
      row.ownerId = player.id;
      entrants.set(row, entrant);
    }
  });
  return entrants;
}

function nightOf({ date, tournament }: ClubRow): string {
  return `${date} ${tournament}`;
}

/** Namesakes are in the order of their ids, in which an export counts them. */
function holdersOf(person: FilePerson, roster: RosterIndex): Player[] {
  const marked = range(1, MOST_MARKED + 1).map((count) => nameWithClub(person, count));
  const names = [...marked, person.name, sharedNameIn(person.name) ?? []].flat();
  return uniq(names.flatMap((name) => sortBy(allOf(roster.holdersOf(name)), ['id'])));
}

function pairingOf(
  person: FilePerson,
  rows: ClubRow[],
  player: Player,
  stored: StoredTournament,
): Pairing | null {
  const entrant = stored.entrants.get(player.id);
  if (!entrant || !stored.hasCards) return null;
  const isSame = (one: string | null, other: string | null): boolean =>
    nameKey(one ?? '') === nameKey(other ?? '');
  // An export gives the hosts' name to their members who have no club.
  const hosts = entrant.guest ? null : (rows[0]!.resultsFrom ?? null);
  const isOfClub = isSame(entrant.club ?? hosts, person.club);
  const cards = rows.flatMap((row) => row.cards.map((card) => ({ ...card, line: row.line })));
  const hasCards = compareCards({ player, rows, cards }, stored).same === cards.length;

  const isOpenWhich = player.nameKey === nameKey(sharedNameIn(person.name) ?? '');
  // With other scores, one of our members with no club is a namesake at another night of that day.
  const isCorrected = isOfClub && !isOpenWhich && (entrant.guest || entrant.club !== null);
  const fits = hasCards ? isOfClub || entrant.club === null : isCorrected;
  if (!fits) return null;
  const isOfTeam = isSame(entrant.team, rows[0]!.team);
  const doubt = 4 * Number(!isOfClub) + 2 * Number(!hasCards) + Number(!isOfTeam);
  return { rows, player, entrant, doubt };
}
