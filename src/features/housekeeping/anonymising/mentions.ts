import { setImmediate as letOthersIn } from 'node:timers/promises';
import { compact, range, uniq, uniqBy } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { loadVersion } from '../../clubs/club-store';
import type { Erasers } from '../../clubs/log/erase-in-log';
import { helperNameOf, markAsHelper, type Person } from '../../clubs/log/person';
import { isLastSecretary } from '../../clubs/members/membership-store';
import { Membership } from '../../clubs/members/membership.entity';
import type { ClubAccess } from '../../identity/access/club-access';
import { Account } from '../../identity/accounts/account.entity';
import { loadRoles } from '../../identity/credentials/issued-links';
import { searchKey } from '../../players/name-keys';
import { plainKey } from '../../players/name-marks';
import { Player } from '../../players/player.entity';
import type { NameHolderDto } from '../roster.dto';
import { selectPeopleInLog } from './anonymising.queries';
import { nameEraser } from './name-eraser';
import { loadNamedThings, type NamedThing } from './name-holders';
import { wordsOf, type PersonalDetails } from './personal-details';

const VERSIONS_AT_A_TIME = 20_000;
const BETWEEN_NAMES = /[&/+,;:()*]| (?:and|og|และ) |['’]s\b/i;

/** How a player's names stand among the other names of their club. */
export interface Mentions {
  words: string[];
  /** The names of the club's players and accounts. */
  people: string[];
  /** Accounts that bear one of the names, and are not linked to the player. */
  namesakeAccounts: string[];
  /** People in the log who bear one of the names, have left the club, and were never linked. */
  formerMembers: Person[];
  things: NamedThing[];
  /** The things whose name holds one of the words. */
  holders: NamedThing[];
}

export async function loadMentions(
  db: Db,
  clubId: string,
  personal: PersonalDetails,
): Promise<Mentions> {
  const words = wordsOf(personal);
  const players = await db.find(Player, { select: { id: true, name: true }, where: { clubId } });
  const memberIds = (await db.findBy(Membership, { clubId })).map(({ accountId }) => accountId);
  const present = await db.findBy(Account, [{ id: Any(memberIds) }, { isAdmin: true }]);
  const others = present.filter(({ id }) => id !== personal.accountId);
  const people = [...players, ...others].map(({ name }) => name);

  const keys = new Set(words.map(searchKey));
  const isNamesake = ({ name }: { name: string }): boolean => keys.has(searchKey(name));
  const knownIds = new Set<string | null>(
    compact([personal.accountId, ...present.map(({ id }) => id)]),
  );
  const authors = (await loadPeopleInLog(db, clubId)).filter((author) => !helperNameOf(author));
  const things = await loadNamedThings(db, clubId);
  const erase = nameEraser({ words, spared: people, standIn: '' });
  const holdsName = ({ name }: { name: string }): boolean => erase(name) !== name;
  return {
    words,
    people,
    namesakeAccounts: uniq(others.filter(isNamesake).map(({ name }) => name)),
    formerMembers: authors.filter((author) => !knownIds.has(author.accountId) && holdsName(author)),
    things,
    holders: things.filter(holdsName),
  };
}

/**
 * `chosen` has the names that the secretary ticked. What keeps its name keeps it in the log too: a
 * player called May is no part of the May Cup. An account is known by its id, and not by its name.
 */
export function erasersFor(
  personal: PersonalDetails,
  mentions: Mentions,
  chosen: NameHolderDto[],
  standIn: string,
): Erasers {
  const { words, people, holders, formerMembers } = mentions;
  const chosenNames = chosen.filter(({ kind }) => kind === 'former-member').map(({ name }) => name);
  const departed = formerMembers.filter(({ name }) => chosenNames.includes(name));
  const isTheirs = ({ accountId, name }: Person): boolean =>
    accountId
      ? accountId === personal.accountId || departed.some((each) => each.accountId === accountId)
      : chosenNames.includes(name);
  const kept = holders.filter((holder) => !chosen.includes(holder));
  const spared = [...people, ...kept.map(({ name }) => name)];
  const typed = nameEraser({ words, spared, standIn });
  return {
    typed,
    person(person) {
      const helper = helperNameOf(person);
      if (helper) return markAsHelper(typed(helper));
      return isTheirs(person) ? standIn : person.name;
    },
  };
}

/** All that the secretary can choose to have the name replaced in. */
export function choicesIn({ holders, formerMembers }: Mentions): NameHolderDto[] {
  const names = uniq(formerMembers.map(({ name }) => name));
  return [...holders, ...names.map((name) => ({ kind: 'former-member' as const, name }))];
}

/** Why the account cannot be deleted along with its player's name; null where it can. */
export async function whyAccountStays(
  db: Db,
  { club, caller }: ClubAccess,
  account: Account,
): Promise<string | null> {
  if (caller?.kind === 'session' && caller.accountId === account.id)
    return 'It is your own account.';
  const { isAdmin, roles } = await loadRoles(db, account.id);
  if (isAdmin) return "It is an administrator's account.";
  if (Object.keys(roles).some((clubId) => clubId !== club.id))
    return 'It belongs to another club too.';
  const member = { clubId: club.id, accountId: account.id, role: roles[club.id]! };
  return (await isLastSecretary(db, member)) ? "It is the club's only secretary." : null;
}

/** In short statements, since a log has a line for every turn. */
async function loadPeopleInLog(db: Db, clubId: string): Promise<Person[]> {
  const people: Person[] = [];
  for (const after of range(0, await loadVersion(db, clubId), VERSIONS_AT_A_TIME)) {
    people.push(
      ...(await selectPeopleInLog(db, { clubId, after, upTo: after + VERSIONS_AT_A_TIME })),
    );
    await letOthersIn();
  }
  return uniqBy(people, ({ accountId, name }) => `${accountId} ${name}`);
}

/**
 * The teams and venues; a past winner of just the player's name, alone or beside others; and a former
 * member of just that name, unless the player is a guest or is known to have had another account.
 */
export function chosenByDefault(
  { records, accountId, names }: PersonalDetails,
  mentions: Mentions,
): NameHolderDto[] {
  const player = records[0]!;
  const mayHaveHadAccount = !player.guest && !accountId;
  const keys = names.map((name) => searchKey(plainKey(name)));
  return choicesIn(mentions).filter(({ kind, name }) => {
    if (kind === 'former-member') return mayHaveHadAccount && searchKey(name) === player.searchKey;
    if (kind !== 'past-winner') return kind === 'team' || kind === 'venue';
    return [name, ...name.split(BETWEEN_NAMES)].some((part) =>
      keys.includes(searchKey(plainKey(part))),
    );
  });
}
