import { randomUUID } from 'node:crypto';
import type { Db } from '../../platform/database/database';
import { issueToken } from '../access/tokens';
import { Account } from './account.entity';
import type { AccountDto } from './accounts.dto';
import type { NewSessionDto } from './sessions.dto';

const ACCOUNTS_LOCK = 2;

/** Accounts belong to no club, so their rare writes queue on a lock of their own. */
export async function lockAccounts(db: Db): Promise<void> {
  await db.query('SELECT pg_advisory_xact_lock($1)', [ACCOUNTS_LOCK]);
}

export async function insertAccount(db: Db, fields: Omit<Account, 'id'>): Promise<Account> {
  const account = { id: randomUUID(), ...fields };
  await db.insert(Account, account);
  return account;
}

export async function openSession(db: Db, accountId: string): Promise<NewSessionDto> {
  const { token, credential } = await issueToken(db, { kind: 'session', accountId });
  return { token, expiresAt: credential.expiresAt };
}

export function toAccountDto({ id, name, email, isAdmin }: Account): AccountDto {
  return { id, name, email, isAdmin };
}
