import { compact, uniq } from 'es-toolkit';
import { ArrayOverlap, type FindOptionsWhere } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import type { Edits } from '../../clubs/writes/edits';
import { Account } from '../../identity/accounts/account.entity';
import { Player } from '../../players/player.entity';

/** What an earlier name has become, if it was also that of someone who has been anonymised. */
const STAND_IN = /^Anonymous \d+$/;

/** All by which a player is known, or ever was. */
export interface Identity {
  /** Their own, and those that were merged into it. */
  records: Player[];
  names: string[];
  emails: string[];
  account: Account | null;
  /** Those linked to the records now, or until they left the club. */
  accountIds: string[];
}

export async function loadIdentity(db: Db, player: Player): Promise<Identity> {
  const merged = await db.find(Player, { where: { mergedInto: player.id }, order: { id: 'ASC' } });
  const records = [player, ...merged];
  const account = player.accountId ? await db.findOneBy(Account, { id: player.accountId }) : null;
  const edits = await db.find(LogEntry, { where: editsOf(records), order: { version: 'ASC' } });
  const everHad = (field: 'name' | 'email'): string[] => {
    const earlier = edits.map(({ details }) => (details as Edits | null)?.[field]?.from as string);
    const unerased = compact(earlier).filter((was) => !STAND_IN.test(was));
    return uniq(compact([...records.map((each) => each[field]), ...unerased]));
  };
  // Leaving the club unlinks an account with no edit, so the latest edit still names it.
  const lastLinked = records.map(({ id }) => {
    const links = edits
      .filter(({ playerIds }) => playerIds.includes(id))
      .map(({ details }) => (details as Edits | null)?.accountId);
    return compact(links).at(-1)?.to as string | null | undefined;
  });
  const accountIds = uniq(compact([player.accountId, ...lastLinked]));
  return { records, accountIds, names: everHad('name'), emails: everHad('email'), account };
}

export function wordsOf({ names, emails, account }: Identity): string[] {
  return compact([...names, ...emails, account?.name, account?.email]);
}

/** The log's lines that hold the records' earlier names, emails and numbers. */
function editsOf(records: Player[]): FindOptionsWhere<LogEntry> {
  const playerIds = ArrayOverlap(records.map(({ id }) => id));
  return { clubId: records[0]!.clubId, action: 'player.edited', playerIds };
}
