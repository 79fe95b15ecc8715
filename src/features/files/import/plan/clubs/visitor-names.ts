import { uniq } from 'es-toolkit';
import type { Db } from '../../../../../platform/database/database';
import { forEachInSlices } from '../../../../../platform/threads/in-slices';
import { nameKey } from '../../../../players/name-keys';
import { isMarkedGuest, plainKey } from '../../../../players/name-marks';
import type { Player } from '../../../../players/player.entity';
import { refuseFullRoster } from '../../../../players/players.service';
import { isSameClub } from '../../../same-club';
import { allOf, type RosterIndex } from '../names/roster-index';
import { selectClubsPlayedFor } from '../plan.queries';
import { nameWithMark, sharedNameIn, type FilePerson } from './file-clubs';

const LONGEST_MARK = 30;

/** "Ann Lee (Harbour)", and for a second of that name and club "Ann Lee (Harbour 2)". */
export function nameWithClub({ name, club }: Omit<FilePerson, 'rows'>, count = 1): string {
  // A club called Guest would make a mark that is no part of a name.
  const label = club === null || isMarkedGuest(`(${club})`) ? 'visitor' : club;
  const mark = label.slice(0, LONGEST_MARK).toWellFormed().trimEnd();
  return nameWithMark(name, count > 1 ? `${mark} ${count}` : mark);
}

/**
 * The name under which each visitor is looked for on the roster. It has their club added where it
 * would otherwise be one of ours, or another club's guest.
 */
export async function visitorNames(
  db: Db,
  roster: RosterIndex,
  visitors: FilePerson[],
  ours: FilePerson[],
): Promise<Map<FilePerson, string>> {
  refuseFullRoster(visitors.length);
  const holdersOf = (name: string): Player[] =>
    uniq([...allOf(roster.holdersOf(name)), ...roster.twinsOf(name)]);
  const playerIds = new Set<string>();
  await forEachInSlices(visitors, ({ name }) =>
    holdersOf(name).forEach(({ id }) => playerIds.add(id)),
  );
  const played = await selectClubsPlayedFor(db, { playerIds: [...playerIds] });
  const clubsOf = new Map(played.map(({ playerId, clubs }) => [playerId, clubs]));
  const taken = new Set(ours.map(({ name }) => plainKey(sharedNameIn(name) ?? name)));

  function isFree({ name, club }: FilePerson): boolean {
    const mayBe = (player: Player): boolean => {
      // Every club has an "Anonymous 1" of its own.
      if (!player.guest || (player.anonymised && player.nameKey === nameKey(name))) return false;
      return !club || (clubsOf.get(player.id)?.some((other) => isSameClub(club, other)) ?? true);
    };
    return !taken.has(plainKey(name)) && holdersOf(name).every(mayBe);
  }

  function nameOf(person: FilePerson): string {
    const wasMarkedBefore = allOf(roster.holdersOf(nameWithClub(person))).length > 0;
    if (!wasMarkedBefore && isFree(person)) return person.name;
    let count = 1;
    while (taken.has(plainKey(nameWithClub(person, count)))) count++;
    return nameWithClub(person, count);
  }

  const names = new Map<FilePerson, string>();
  await forEachInSlices(visitors, (person) => {
    names.set(person, nameOf(person));
    taken.add(plainKey(names.get(person)!));
  });
  return names;
}
