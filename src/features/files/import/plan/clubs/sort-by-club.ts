import { uniq } from 'es-toolkit';
import type { Db } from '../../../../../platform/database/database';
import { Club } from '../../../../clubs/club.entity';
import { nameKey } from '../../../../players/name-keys';
import type { FileReason } from '../../layout/file-fault';
import type { FileClubsDto } from '../../preview.dto';
import type { Faults } from '../../read/faults';
import { cutDownFault, readAsAwayMatch, signOfCutting } from '../events/cut-down';
import { RosterIndex } from '../names/roster-index';
import type { StoredEntrant, TournamentsByDate } from '../stored-tournaments';
import {
  choiceOf,
  choicesInWords,
  clubChosenBy,
  gatherClubs,
  isCalled,
  sharedNameIn,
  toldApart,
  type ClubRow,
  type FileClub,
  type FilePerson,
} from './file-clubs';
import { findStoredOwners } from './stored-owners';
import { visitorNames } from './visitor-names';
import {
  aboutBeingHosts,
  isVisit,
  mayHideHosts,
  settlesItself,
  suggestedClub,
  whyNotOurs,
} from './which-club';

const MOST_CLUBS = 100;
const MOST_PLAYERS = 200;

const NEEDS_CLUBS =
  'The file needs its Club column, as the hosts filled it in, to tell your players from theirs.';

export interface SortedByClub {
  clubs: FileClubsDto | null;
  /** False while it is open whose the players are. Nothing is planned then. */
  isSettled: boolean;
  notes: string[];
  warnings: string[];
}

const NOTHING_TO_SAY = { notes: [], warnings: [] };

/** Settles which of a file's clubs is ours, and marks its rows for the matching of names. */
export async function sortByClub(
  db: Db,
  clubId: string,
  rows: ClubRow[],
  given: { ourClub?: string; onDate: TournamentsByDate },
  faults: Faults,
): Promise<SortedByClub> {
  const { ourClub, onDate } = given;
  const namesNone = !rows.some(({ club, resultsFrom }) => club ?? resultsFrom);
  if (rows.length === 0 || (namesNone && !ourClub))
    return { clubs: null, isSettled: true, ...NOTHING_TO_SAY };

  const roster = await RosterIndex.load(db, clubId);
  const all = await gatherClubs(rows);
  const { name } = await db.findOneByOrFail(Club, { id: clubId });
  const clubs = toDto(all, suggestedClub(all, roster, name));
  if (!ourClub && settlesItself(all, roster)) return { clubs, isSettled: true, ...NOTHING_TO_SAY };

  for (const club of all) club.people = club.people.flatMap((each) => apart(each, roster));
  const people = all.flatMap((club) => club.people);
  const entrants = await findStoredOwners(people, onDate, roster);
  const ours = ourClub ? clubChosenBy(ourClub, all) : clubAsStored(all, entrants);
  const refuse = (reason: FileReason): SortedByClub => {
    faults.add({ reason });
    return { clubs, isSettled: false, ...NOTHING_TO_SAY };
  };
  if (ours === undefined) {
    const code = ourClub ? 'our-club-unknown' : 'our-club-not-given';
    return refuse({ code, choices: choicesInWords(all) });
  }
  const cause = ourClub && whyNotOurs(all, ours, roster, name);
  if (cause) return refuse({ code: 'our-club-unlikely', cause });

  const isAway = isVisit(all, ours);
  const isOursAlone = isAway && all.every((club) => club === ours);
  const hosts = isOursAlone ? rows.find((row) => row.resultsFrom)?.resultsFrom : undefined;
  // A row with a fault is not among these, and was not deleted.
  const sign = faults.count === 0 ? signOfCutting(rows) : null;
  if (sign && !hosts) return refuse(cutDownFault(sign));
  if (hosts && faults.count === 0 && mayHideHosts(ours!, roster)) return refuse(NEEDS_CLUBS);

  for (const person of ours?.people ?? []) markAsOurs(person, isAway, roster);
  const visitors = all.flatMap((club) => (club === ours ? [] : club.people));
  const names = await visitorNames(db, roster, visitors, ours?.people ?? []);
  for (const [person, name] of names) {
    const marks = { name, memberNo: null, guest: true, isVisitor: true };
    for (const row of person.rows) Object.assign(row, marks);
  }
  // What the hosts' file says of a Shield and a season is of theirs.
  for (const row of isAway ? rows : []) Object.assign(row, { shield: null, season: null });
  return {
    clubs: { ...clubs, ours: choiceOf(ours), isVisit: isAway && !hosts },
    isSettled: true,
    notes: hosts ? [readAsAwayMatch(rows, hosts)] : aboutMarkedNames(names),
    warnings: ourClub ? aboutBeingHosts(ours, roster, name) : [],
  };
}

function toDto(all: FileClub[], suggested?: FileClub): FileClubsDto {
  return {
    all: all.slice(0, MOST_CLUBS).map((club) => ({
      name: club.name,
      choice: choiceOf(club),
      players: club.people.slice(0, MOST_PLAYERS).map(({ name }) => name),
      teams: uniq(club.people.slice(0, MOST_PLAYERS).flatMap(({ rows }) => rows[0]!.team ?? [])),
    })),
    ours: null,
    suggested: suggested ? choiceOf(suggested) : null,
    isVisit: false,
  };
}

function hasOurNumber(row: ClubRow, { name }: FilePerson, roster: RosterIndex): boolean {
  return roster.ownersOf(row).some((owner) => owner.nameKey === nameKey(name));
}

function apart(person: FilePerson, roster: RosterIndex): FilePerson[] {
  return person.rows.some((row) => hasOurNumber(row, person, roster))
    ? [person]
    : toldApart(person);
}

/** Where the club has every one of the file's entries already, those show which club it is. */
function clubAsStored(
  clubs: FileClub[],
  entrants: Map<ClubRow, StoredEntrant>,
): FileClub | null | undefined {
  const rowsOf = ({ people }: FileClub): ClubRow[] => people.flatMap(({ rows }) => rows);
  const rows = clubs.flatMap(rowsOf);
  if (!rows.every((row) => entrants.has(row))) return undefined;
  const withMembers = clubs.filter((club) => rowsOf(club).some((row) => !entrants.get(row)!.guest));
  if (withMembers.length <= 1) return withMembers[0] ?? null;
  const from = rows[0]!.resultsFrom;
  return from ? withMembers.find((club) => isCalled(club, from)) : withMembers[0];
}

/** In the hosts' file, our players' numbers and their marks as guests are the hosts'. */
function markAsOurs(person: FilePerson, isAway: boolean, roster: RosterIndex): void {
  const sharedName = sharedNameIn(person.name);
  for (const row of person.rows) {
    if (!isAway && !sharedName) continue;
    const memberNo = isAway && !hasOurNumber(row, person, roster) ? null : row.memberNo;
    Object.assign(row, { name: person.name, sharedName, memberNo });
    if (isAway) row.guest = undefined;
  }
}

function aboutMarkedNames(names: Map<FilePerson, string>): string[] {
  const renamed = [...names].filter(
    ([{ name, rows }, marked]) => name !== marked && rows.some(({ ownerId }) => !ownerId),
  );
  return renamed.map(
    ([{ name }, marked]) => `Another player is called ${name}, so this guest is ${marked}.`,
  );
}
