import { Injectable } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import type { Caller } from '../access/caller';
import { issueLink } from '../credentials/issued-links';
import type { LinkDto } from '../credentials/link.dto';
import { findToken, revokeTokens, toLink } from '../credentials/tokens';
import type { NewSessionDto } from '../sessions/sessions.dto';
import { endSignIns, openSession } from './account-store';
import { Account } from './account.entity';
import type { ResetPasswordDto } from './accounts.dto';
import { lockAccounts } from './accounts.queries';
import { hashPassword } from './passwords';

/** For the administrator alone: an account can belong to clubs that a secretary has no say in. */
@Injectable()
export class PasswordResetsService {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  issueLink(whose: FindOptionsWhere<Account>, caller: Caller | null = null): Promise<LinkDto> {
    return this.database.transaction(async (db) => {
      await lockAccounts(db);
      const link = {
        kind: 'reset',
        accountId: found(await db.findOneBy(Account, whose), 'account').id,
      } as const;
      await revokeTokens(db, link);
      return toLink(this.settings.signInUrl, await issueLink(db, caller, link));
    });
  }

  async reset({ token, password }: ResetPasswordDto): Promise<NewSessionDto> {
    const refusal = Problem.unauthenticated(
      'This reset link is used or out of date. Ask for a new one.',
    );
    if (!(await findToken(this.database.db, 'reset', token))) throw refusal;
    const passwordHash = await hashPassword(password);
    return this.database.transaction(async (db) => {
      await lockAccounts(db);
      const accountId = (await findToken(db, 'reset', token))?.accountId;
      if (!accountId) throw refusal;
      await db.update(Account, accountId, { passwordHash });
      await endSignIns(db, accountId);
      return openSession(db, accountId);
    });
  }
}
