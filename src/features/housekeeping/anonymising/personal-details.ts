import { compact, partition, uniq } from 'es-toolkit';
import { Any, ArrayOverlap, MoreThan, type FindOptionsWhere } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import { Membership } from '../../clubs/members/membership.entity';
import type { Edits } from '../../clubs/writes/edits';
import { Account } from '../../identity/accounts/account.entity';
import { nameKey } from '../../players/name-keys';
import { plainKey } from '../../players/name-marks';
import { Player } from '../../players/player.entity';
import { PastWinner } from '../../results/past-winners/past-winner.entity';

/** What an earlier name has become, if it was also that of someone who has been anonymised. */
const STAND_IN = /^Anonymous \d+$/;

/** All by which a player is known, or ever was. */
export interface PersonalDetails {
  /** Their own, and those that were merged into it. */
  records: Player[];
  names: string[];
  emails: string[];
  account: Account | null;
  /** The account that is linked now, or was until it left the club. */
  accountId: string | null;
}

export async function loadPersonalDetails(db: Db, player: Player): Promise<PersonalDetails> {
  const merged = await db.find(Player, { where: { mergedInto: player.id }, order: { id: 'ASC' } });
  const records = [player, ...merged];
  const account = player.accountId ? await db.findOneBy(Account, { id: player.accountId }) : null;
  const edits = await db.find(LogEntry, { where: editsOf(records), order: { version: 'ASC' } });
  const everHad = (field: 'name' | 'email'): string[] => {
    const earlier = edits.map(({ details }) => (details as Edits | null)?.[field]?.from as string);
    const unerased = compact(earlier).filter((was) => !STAND_IN.test(was));
    const others = field === 'name' ? player.otherNames : [];
    return uniq(compact([...records.map((each) => each[field]), ...unerased, ...others]));
  };
  const accountId = player.accountId ?? (await findDepartedAccount(db, player, edits));
  const own = everHad('name');
  const names = uniq([...own, ...(await loadNamesOnBoard(db, player, own))]);
  return { records, accountId, names, emails: everHad('email'), account };
}

export function wordsOf({ names, emails, account }: PersonalDetails): string[] {
  return compact([...names, ...emails, account?.name, account?.email]);
}

/**
 * As their past wins are or were typed, such as a maiden name or "Lee, Ann". One that is a
 * player's name stays theirs.
 */
async function loadNamesOnBoard(db: Db, { id, clubId }: Player, own: string[]): Promise<string[]> {
  const keys = new Set(own.map(plainKey));
  const board = await db.find(PastWinner, { where: { clubId }, order: { name: 'ASC' } });
  const [wins, others] = partition(board, ({ playerId, name }) =>
    playerId ? playerId === id : keys.has(plainKey(name)),
  );

  const logged = await db.findBy(LogEntry, {
    clubId,
    action: 'past-winner.edited',
    playerIds: ArrayOverlap([id]),
  });
  // A name that was typed over may have been another player's, or another winner's.
  const renames = logged
    .map(({ details }) => details as Edits)
    .filter(({ playerId }) => !playerId?.from);
  const othersKeys = new Set(others.map(({ name }) => nameKey(name)));
  const earlier = compact(renames.map(({ name }) => name?.from as string)).filter(
    (was) => !STAND_IN.test(was) && !othersKeys.has(nameKey(was)),
  );

  const names = [...wins.map(({ name }) => name), ...earlier];
  const players = await db.findBy(Player, { clubId, nameKey: Any(names.map(nameKey)) });
  return names.filter((name) => !players.some((player) => player.nameKey === nameKey(name)));
}

/** The log's lines that hold the records' earlier names, emails and numbers. */
function editsOf(records: Player[]): FindOptionsWhere<LogEntry> {
  const playerIds = ArrayOverlap(records.map(({ id }) => id));
  return { clubId: records[0]!.clubId, action: 'player.edited', playerIds };
}

/** Leaving the club unlinks an account with no edit, so the latest edit of the link still names it. */
async function findDepartedAccount(
  db: Db,
  { clubId }: Player,
  edits: LogEntry[],
): Promise<string | null> {
  const link = edits.findLast(({ details }) => (details as Edits | null)?.accountId);
  const accountId = (link?.details as Edits | undefined)?.accountId?.to as
    string | null | undefined;
  if (!link || !accountId) return null;

  // One that has had a role here since may have been found to be somebody else's.
  const joining = {
    clubId,
    action: 'member.joined',
    byAccountId: accountId,
    version: MoreThan(link.version),
  } as const;
  const hasComeBack =
    (await db.existsBy(LogEntry, joining)) ||
    (await db.existsBy(Membership, { clubId, accountId })) ||
    (await db.existsBy(Account, { id: accountId, isAdmin: true }));
  return hasComeBack ? null : accountId;
}
