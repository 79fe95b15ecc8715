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
  return seemsOurs(only, roster, ourName) ? only : undefined;
}

function isMostlyOurs({ people }: FileClub, roster: RosterIndex): boolean {
  return membersAmong(people, roster) * 2 > people.length;
}

function seemsOurs(club: FileClub, roster: RosterIndex, ourName: string): boolean {
  return isMostlyOurs(club, roster) || isSameClub(club.name, ourName);
}

/** Null unless the choice would make guests of a side that is plainly our members. One may be a namesake. */
export function whyNotOurs(
  clubs: FileClub[],
  chosen: FileClub | null,
  roster: RosterIndex,
  ourName: string,
): string | null {
  if (chosen && seemsOurs(chosen, roster, ourName)) return null;
  const least = Math.max(1, membersAmong(chosen?.people ?? [], roster));
  const ours = clubs.find(
    (club) => isMostlyOurs(club, roster) && membersAmong(club.people, roster) > least,
  );
  if (!ours) return null;
  const gained = chosen ? `, and members of ${playersOf(chosen)}` : '';
  return `That would make guests of ${membersAmong(ours.people, roster)} of your own members${gained}. Yours are among ${playersOf(ours)}.`;
}

function playersOf({ name }: FileClub): string {
  return name === null ? 'the players with no club' : `the players of ${name}`;
}

/** Of the one club left in an export: whether the hosts may be in it, their Club deleted or emptied. */
export function mayHideHosts({ name, people }: FileClub, roster: RosterIndex): boolean {
  if (name !== null || membersAmong(people, roster) === people.length) return false;
  const rows = people.flatMap((person) => person.rows);
  const { line, rowsInAll = Infinity } = rows[0]!;
  return !line.shape.sources.Club || rows.length >= rowsInAll;
}

/** A new club has no roster to show that it has chosen wrongly. */
export function aboutBeingHosts(
  chosen: FileClub | null,
  roster: RosterIndex,
  ourName: string,
): string[] {
  const from = chosen?.people[0]!.rows[0]!.resultsFrom;
  if (!from || !isCalled(chosen, from) || seemsOurs(chosen, roster, ourName)) return [];
  return [
    `${from} are the hosts, who sent this file. Choosing them makes their players members of ${ourName}, and the event your own.`,
  ];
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
