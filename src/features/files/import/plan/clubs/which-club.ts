import { partition, uniq } from 'es-toolkit';
import { isSameClub } from '../../../same-club';
import type { RosterIndex } from '../names/roster-index';
import { isCalled, membersAmong, type ClubRow, type FileClub } from './file-clubs';

/** Whether a file says by itself who is ours: it has one club, or only our members, or its Guest column parts them. */
export function settlesItself(clubs: FileClub[], roster: RosterIndex): boolean {
  const people = clubs.flatMap((club) => club.people);
  if (people.some(({ rows }) => rows[0]!.resultsFrom)) return false;
  if (clubs.length === 1 || membersAmong(people, roster) === people.length) return true;

  const [guests, members] = partition(people, ({ rows }) => rows.every(({ guest }) => guest));
  const isEachMarked = members.every(({ rows }) => rows.every(({ guest }) => guest !== undefined));
  if (!isEachMarked && uniq(members.map(({ club }) => club)).length > 1) return false;
  // In a file that was cut from the hosts' own, it is we who are the guests.
  const visitors = guests.filter(({ club }) => club !== null);
  return membersAmong(visitors, roster) <= membersAmong(members, roster);
}

/** The one club that is mostly our members, or else that has our name, where no other has any of them. */
export function suggestedClub(
  clubs: FileClub[],
  roster: RosterIndex,
  ourName: string,
): FileClub | undefined {
  const [only, another] = clubs.filter(({ people }) => membersAmong(people, roster) > 0);
  if (another) return undefined;
  if (!only) return clubs.find(({ name }) => isSameClub(name, ourName));
  const isMostlyOurs = membersAmong(only.people, roster) * 2 > only.people.length;
  return isMostlyOurs || isSameClub(only.name, ourName) ? only : undefined;
}

/** Whether the file is of another club's event, and not our own sheet with some visitors in it. */
export function isVisit(clubs: FileClub[], ours: FileClub | null): boolean {
  const rowsOf = (some: FileClub[]): ClubRow[] =>
    some.flatMap(({ people }) => people.flatMap(({ rows }) => rows));
  const from = rowsOf(clubs).find(({ resultsFrom }) => resultsFrom)?.resultsFrom;
  if (from) return !ours || !isCalled(ours, from);
  if (!ours) return true;
  if (ours.name === null) return false;
  const shared = new Set(rowsOf(clubs.filter((club) => club !== ours)).map(({ date }) => date));
  return rowsOf([ours]).every(({ date }) => shared.has(date));
}
