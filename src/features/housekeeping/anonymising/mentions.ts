import type { Db } from '../../../platform/database/database';
import { isLastSecretary } from '../../clubs/members/membership-store';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Account } from '../../identity/accounts/account.entity';
import { loadRoles } from '../../identity/credentials/issued-links';
import { searchKey } from '../../players/name-keys';
import type { NameHolderDto } from '../roster.dto';
import type { Erasers } from './erase-mentions';
import { wordsOf, type Identity } from './identity';
import { nameEraser } from './name-eraser';
import { loadNamedThings } from './name-holders';

/** How a player's names stand among the other names of their club. */
export interface Mentions {
  words: string[];
  /** The names of the club's players and accounts. */
  people: string[];
  /** Accounts that bear one of the names, and are not linked to the player. */
  namesakeAccounts: string[];
  things: NameHolderDto[];
  /** The things whose name holds one of the words. */
  holders: NameHolderDto[];
}

export async function loadMentions(db: Db, clubId: string, identity: Identity): Promise<Mentions> {
  const words = wordsOf(identity);
  const [{ players, accounts }] = await db.query<[{ players: string[]; accounts: string[] }]>(
    `SELECT (SELECT json_agg(name) FROM players WHERE club_id = $1) AS players,
       (SELECT coalesce(json_agg(DISTINCT name), '[]') FROM accounts
        WHERE id IS DISTINCT FROM $2
          AND (is_admin OR id IN (SELECT account_id FROM memberships WHERE club_id = $1))) AS accounts`,
    [clubId, identity.account?.id],
  );
  const people = [...players, ...accounts];
  const keys = new Set(identity.names.map(searchKey));
  if (identity.account) keys.delete(searchKey(identity.account.name));

  const things = await loadNamedThings(db, clubId);
  const erase = nameEraser({ words, spared: people, standIn: '' });
  return {
    words,
    people,
    namesakeAccounts: accounts.filter((name) => keys.has(searchKey(name))),
    things,
    holders: things.filter(({ name }) => erase(name) !== name),
  };
}

/** What keeps its name keeps it in the log too: a player called May is no part of the May Cup. */
export function erasersFor(mentions: Mentions, renamed: NameHolderDto[], standIn: string): Erasers {
  const { words, people, holders, namesakeAccounts } = mentions;
  const kept = holders.filter((holder) => !renamed.includes(holder));
  const spared = [...people, ...kept.map(({ name }) => name)];
  const othersKeys = new Set(namesakeAccounts.map(searchKey));
  const ownWords = words.filter((word) => !othersKeys.has(searchKey(word)));
  return {
    typed: nameEraser({ words, spared, standIn }),
    accounts:
      ownWords.length > 0 ? nameEraser({ words: ownWords, spared, standIn }) : (text) => text,
  };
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
