import { randomUUID } from 'node:crypto';
import { Any, In, LessThan, Not } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Credential } from '../credentials/credential.entity';
import { issueToken, revokeTokens } from '../credentials/tokens';
import type { NewSessionDto } from '../sessions/sessions.dto';
import { Account } from './account.entity';
import type { AccountDto } from './accounts.dto';

const ENDED_SESSIONS_KEPT = 50;

export async function insertAccount(db: Db, fields: Omit<Account, 'id'>): Promise<Account> {
  const account = { id: randomUUID(), ...fields };
  await db.insert(Account, account);
  return account;
}

export async function openSession(db: Db, accountId: string): Promise<NewSessionDto> {
  const { token, credential } = await issueToken(db, { kind: 'session', accountId });
  return { token, expiresAt: credential.expiresAt };
}

/**
 * The clock may be wrong, so having expired is never enough for a credential to be deleted. Sign-ins
 * are the only kind that piles up: a link goes when it is replaced, or with what it opens.
 */
export async function forgetOldSessions(db: Db, accountId: string): Promise<void> {
  const oldest = await db.find(Credential, {
    where: { kind: 'session', accountId, expiresAt: LessThan(new Date()) },
    order: { expiresAt: 'DESC' },
    skip: ENDED_SESSIONS_KEPT,
  });
  if (oldest.length > 0) await revokeTokens(db, { id: Any(oldest.map(({ id }) => id)) });
}

/** After a change of password. A reset link that is still out could undo it, so that goes too. */
export async function endSignIns(db: Db, accountId: string, keptId?: string): Promise<void> {
  await revokeTokens(db, {
    accountId,
    kind: In(['session', 'reset']),
    ...(keptId && { id: Not(keptId) }),
  });
}

export function toAccountDto({ id, name, email, isAdmin }: Account): AccountDto {
  return { id, name, email, isAdmin };
}
