import { groupBy, intersection, isEqual, partition, pick, sortBy } from 'es-toolkit';
import { Any, IsNull, Not } from 'typeorm';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import type { Erasers } from '../../clubs/log/erase-in-log';
import { nameKey } from '../../players/name-keys';
import type { EntryKey } from '../entries/entry.entity';
import { SignUpList } from './sign-up-list';
import { SignUp } from './sign-up.entity';
import { markWaiting, selectGuestNames, selectSignUps } from './sign-ups.queries';

const CHANGING = [
  'guestName',
  'ordinal',
  'formerOrdinal',
  'droppedAt',
  'changes',
  'hasWaited',
] as const;

/** Loads a tournament's list, and stores whatever `edit` has changed in it. */
export async function editSignUps<Result>(
  db: Db,
  tournamentId: string,
  edit: (list: SignUpList) => Result | Promise<Result>,
): Promise<Result> {
  const list = new SignUpList(tournamentId, await selectSignUps(db, { tournamentId }));
  const before = new Map(list.rows.map((row) => [row.id, pick(row, CHANGING)]));
  const result = await edit(list);

  const [known, added] = partition(list.rows, ({ id }) => before.has(id));
  const changed = known.filter((row) => !isEqual(pick(row, CHANGING), before.get(row.id)));
  await updateMany(db, SignUp, [...CHANGING], changed);
  if (added.length > 0) await db.insert(SignUp, added);
  await noteWhoWaits(db, [tournamentId]);
  return result;
}

/** After a change of a list or of its places, so that those who later move up can be named. */
export async function noteWhoWaits(db: Db, tournamentIds: string[]): Promise<void> {
  await markWaiting(db, { tournamentIds });
}

export async function loadSignUp(db: Db, tournamentId: string, id: string): Promise<SignUp> {
  return found(await db.findOneBy(SignUp, { tournamentId, id }), 'sign-up');
}

/** For a guest who has just been put on the roster. */
export async function givePlayerToGuest(db: Db, guest: SignUp, playerId: string): Promise<void> {
  await db.update(SignUp, guest.id, { playerId, guestName: null });
}

/**
 * For a guest who is said to be on the roster already. That may be a slip, so their name is kept.
 * Where the player is on the list too, the guest drops out, and can be put back.
 */
export async function takeGuestForPlayer(db: Db, guest: SignUp, playerId: string): Promise<void> {
  const own = { tournamentId: guest.tournamentId, playerId };
  if (await db.existsBy(SignUp, { ...own, droppedAt: IsNull() })) {
    await db.update(SignUp, guest.id, { droppedAt: new Date() });
    return;
  }
  await db.delete(SignUp, own);
  const hostId = guest.hostId === playerId ? null : guest.hostId;
  await db.update(SignUp, guest.id, { playerId, hostId });
}

/** For a check-in that is undone: a guest who was taken for that player is a guest again. */
export async function restoreGuest(db: Db, key: EntryKey): Promise<void> {
  await db.update(SignUp, { ...key, guestName: Not(IsNull()) }, { playerId: null });
}

/** For a merge. */
export async function reassignSignUps(db: Db, fromId: string, toId: string): Promise<void> {
  const hostedAt = async (hostId: string): Promise<string[]> =>
    (await db.findBy(SignUp, { hostId })).map(({ tournamentId }) => tournamentId);
  const shared = new Set(intersection(await hostedAt(fromId), await hostedAt(toId)));
  await db.update(SignUp, { hostId: fromId }, { hostId: toId });
  for (const tournamentId of shared) await dropRepeatedGuests(db, tournamentId, toId);
  const leaving = await db.findBy(SignUp, { playerId: fromId });
  await handOver(db, leaving, await db.findBy(SignUp, { playerId: toId }), toId);
}

/** One who is checked in stays, and otherwise the earlier. The other can be put back. */
async function dropRepeatedGuests(db: Db, tournamentId: string, hostId: string): Promise<void> {
  const rows = await selectSignUps(db, { tournamentId });
  const guests = rows.filter((row) => row.hostId === hostId && !row.droppedAt);
  const bestFirst = sortBy(guests, [({ playerId }) => (playerId ? 0 : 1), 'ordinal']);
  const alike = groupBy(bestFirst, ({ guestName, name }) => nameKey(guestName ?? name));
  const repeated = Object.values(alike).flatMap((same) => same.slice(1));
  const ids = repeated.filter(({ playerId }) => !playerId).map(({ id }) => id);
  await db.update(SignUp, { id: Any(ids) }, { droppedAt: new Date() });
}

/** Of two in one tournament, the one that is on the list stays, and otherwise the earlier. */
async function handOver(db: Db, given: SignUp[], own: SignUp[], playerId: string): Promise<void> {
  const worstFirst = sortBy(
    [...given, ...own],
    [({ droppedAt }) => (droppedAt ? 0 : 1), ({ ordinal }) => -ordinal],
  );
  const best = new Map(worstFirst.map(({ tournamentId, id }) => [tournamentId, id]));
  const going = worstFirst.filter(({ tournamentId, id }) => best.get(tournamentId) !== id);
  await db.delete(SignUp, { id: Any(going.map(({ id }) => id)) });
  await db.update(SignUp, { id: Any(given.map(({ id }) => id)) }, { playerId });
  await db.update(SignUp, { playerId, hostId: playerId }, { hostId: null });
}

/** For anonymising. The log names a guest by the sign-up's id, so it follows. */
export async function eraseInSignUps(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  const erased = (await selectGuestNames(db, { clubId })).flatMap(({ id, guestName }) => {
    const after = typed(guestName);
    return after === guestName ? [] : [{ id, guestName: after }];
  });
  await updateMany(db, SignUp, ['guestName'], erased);
}

/** For anonymising: the names that the player was signed up by as a guest, which may be any nickname. */
export async function eraseGuestNamesOf(db: Db, playerId: string): Promise<void> {
  await db.update(SignUp, { playerId }, { guestName: null });
}

/** Once a link has ended, what was done with it no longer counts against anybody's name. */
export async function resetChangeCounts(db: Db, tournamentId: string): Promise<void> {
  await db.update(SignUp, { tournamentId }, { changes: 0 });
}
