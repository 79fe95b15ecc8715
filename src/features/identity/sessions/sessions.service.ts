import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { Problem } from '../../../platform/http/problem';
import type { AccountCaller, Caller } from '../access/caller';
import { forgetOldSessions, openSession, toAccountDto } from '../accounts/account-store';
import { Account } from '../accounts/account.entity';
import { lockAccounts, selectSlug } from '../accounts/accounts.queries';
import { Passwords } from '../accounts/passwords';
import { Credential } from '../credentials/credential.entity';
import { revokeTokens, unexpired } from '../credentials/tokens';
import type { CallerDto, NewSessionDto, SessionPageDto, SignInDto } from './sessions.dto';

@Injectable()
export class SessionsService {
  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
  ) {}

  async signIn({ email, password }: SignInDto, address: string): Promise<NewSessionDto> {
    const refusal = Problem.unauthenticated('The email or the password is wrong.');
    const account = await this.database.db.findOneBy(Account, { email });
    const isRight = await this.passwords.opens(account, { email, password, address });
    if (!account || !isRight) throw refusal;

    return this.database.transaction(async (db) => {
      // The password may have been changed while it was being checked.
      await lockAccounts(db);
      const { id, passwordHash } = account;
      if (!(await db.existsBy(Account, { id, passwordHash }))) throw refusal;
      await forgetOldSessions(db, id);
      return openSession(db, id);
    });
  }

  async describe(caller: Caller): Promise<CallerDto> {
    const { db } = this.database;
    if (caller.kind === 'session') {
      const account = await db.findOneByOrFail(Account, { id: caller.accountId });
      return { kind: caller.kind, account: toAccountDto(account) };
    }
    const [club] = await selectSlug(db, caller);
    const link = { kind: caller.kind, club: club?.slug };
    if (caller.kind === 'view') return link;
    const { tournamentId } = caller;
    if (caller.kind === 'sign-up') return { ...link, tournamentId };
    if (caller.kind === 'table') return { ...link, tournamentId, table: caller.table };
    return { ...link, tournamentId, name: caller.name, role: caller.helperRole };
  }

  async list(caller: AccountCaller, query: PageQueryDto): Promise<SessionPageDto> {
    const where = unexpired({ kind: 'session', accountId: caller.accountId });
    const page = await paginate(
      this.database.db,
      Credential,
      { where, by: ['createdAt', 'id'] },
      query,
    );
    return mapPage(page, ({ id, createdAt, expiresAt }) => {
      return { id, createdAt, expiresAt, current: id === caller.credentialId };
    });
  }

  async end({ accountId }: AccountCaller, id: string): Promise<void> {
    const wasThere = await revokeTokens(this.database.db, { kind: 'session', accountId, id });
    if (!wasThere) throw Problem.notFound('session');
  }
}
