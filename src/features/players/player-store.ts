import { compact } from 'es-toolkit';
import { Any, IsNull, type FindOptionsWhere } from 'typeorm';
import { deleteSome } from '../../platform/database/bulk.queries';
import type { Db } from '../../platform/database/database';
import { found, Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../identity/access/club-access';
import { loadFingerprinter } from './fingerprints';
import { keysOf } from './name-keys';
import { Player } from './player.entity';

export async function loadPlayer(db: Db, { club }: ClubAccess, id: string): Promise<Player> {
  return found(await db.findOneBy(Player, { ...visibleIn(club.id), id }), 'player');
}

export async function loadOwnPlayer(db: Db, { club, caller }: ClubAccess): Promise<Player> {
  const accountId = caller?.kind === 'session' ? caller.accountId : null;
  const player = accountId && (await db.findOneBy(Player, { clubId: club.id, accountId }));
  if (player) return player;
  throw new Problem(404, 'not-linked', 'Your account is linked to no player. Ask the secretary.');
}

/** A club's players, without the records that were merged away. */
export function visibleIn(clubId: string): FindOptionsWhere<Player> {
  return { clubId, mergedInto: IsNull() };
}

/** Leaves out any id that is not on the club's roster. */
export function findVisiblePlayers(db: Db, clubId: string, ids: string[]): Promise<Player[]> {
  return db.findBy(Player, { ...visibleIn(clubId), id: Any(ids) });
}

/** `records` has the player's own first, and then those merged into it. `names` is all that they had. */
export async function anonymiseRecords(
  db: Db,
  records: Player[],
  names: string[],
  standIn: string,
): Promise<void> {
  const { id, clubId } = records[0]!;
  const fingerprint = await loadFingerprinter(db, clubId);
  const fingerprints = [
    ...names.map(fingerprint.ofName),
    ...compact(records.map(({ memberNo }) => memberNo)).map(fingerprint.ofMemberNo),
  ];
  const blank = { name: standIn, ...keysOf(standIn), memberNo: null, email: null, accountId: null };
  await db.update(Player, { id: Any(records.map((each) => each.id)) }, blank);
  await db.update(Player, id, { anonymised: true, fingerprints });
}

/** The leaving record stays, hidden, so that an import still knows its name. */
export async function mergeInto(db: Db, leaving: Player, staying: Player): Promise<void> {
  await db.update(Player, { mergedInto: leaving.id }, { mergedInto: staying.id });
  await db.update(Player, leaving.id, { mergedInto: staying.id, accountId: null });
  staying.memberNo ??= leaving.memberNo;
  staying.email ??= leaving.email;
  staying.accountId ??= leaving.accountId;
  await db.save(staying);
}

export async function deletePlayer(db: Db, id: string): Promise<void> {
  await db.delete(Player, { id });
}

/** Says how many went: `limit` at most. */
export function deleteSomePlayers(db: Db, clubId: string, limit: number): Promise<number> {
  return deleteSome(db, Player, { clubId }, limit);
}
