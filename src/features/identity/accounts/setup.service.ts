import { Injectable } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database, type Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { findToken, issueToken, revokeTokens, toLink } from '../credentials/tokens';
import type { NewSessionDto } from '../sessions/sessions.dto';
import { insertAccount, openSession } from './account-store';
import { Account } from './account.entity';
import type { NewAccountDto } from './accounts.dto';
import { lockAccounts } from './accounts.queries';
import { hashPassword } from './passwords';

/** Makes the first administrator. There is never a default password. */
@Injectable()
export class SetupService {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  /** Gives the one-time link, where there is no account and the settings name none. */
  prepare(): Promise<string | null> {
    const { admin, signInUrl } = this.settings;
    return this.database.transaction(async (db) => {
      await lockAccounts(db);
      if (await db.exists(Account)) return null;
      if (!admin) return toLink(signInUrl, await issueToken(db, { kind: 'setup' })).url;
      await makeAdministrator(db, { name: 'Administrator', ...admin });
      return null;
    });
  }

  complete({ token, ...fields }: NewAccountDto): Promise<NewSessionDto> {
    return this.database.transaction(async (db) => {
      await lockAccounts(db);
      if (!(await findToken(db, 'setup', token))) {
        throw Problem.unauthenticated(
          'This set-up link is used or out of date. While there is no account, each start prints a new one.',
        );
      }
      const account = await makeAdministrator(db, fields);
      return openSession(db, account.id);
    });
  }
}

async function makeAdministrator(
  db: Db,
  { name, email, password }: Omit<NewAccountDto, 'token'>,
): Promise<Account> {
  await revokeTokens(db, { kind: 'setup' });
  const passwordHash = await hashPassword(password);
  return insertAccount(db, { name, email, passwordHash, isAdmin: true });
}
