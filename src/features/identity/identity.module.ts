import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessResolver } from './access/access-resolver';
import { AccessGuard } from './access/access.guard';
import { CredentialLoader } from './access/credential-loader';
import { RateLimits } from './access/rate-limits';
import { AccountsController } from './accounts/accounts.controller';
import { AccountsService } from './accounts/accounts.service';
import { PasswordResetsController } from './accounts/password-resets.controller';
import { PasswordResetsService } from './accounts/password-resets.service';
import { Passwords } from './accounts/passwords';
import { SetupController } from './accounts/setup.controller';
import { SetupService } from './accounts/setup.service';
import { ServerController } from './network/server.controller';
import { SessionsController } from './sessions/sessions.controller';
import { SessionsService } from './sessions/sessions.service';

/** Accounts, credentials, and the guard before every route. */
@Module({
  controllers: [
    SetupController,
    SessionsController,
    AccountsController,
    PasswordResetsController,
    ServerController,
  ],
  providers: [
    CredentialLoader,
    AccessResolver,
    RateLimits,
    { provide: APP_GUARD, useClass: AccessGuard },
    AccountsService,
    PasswordResetsService,
    Passwords,
    SessionsService,
    SetupService,
  ],
  exports: [AccessResolver, CredentialLoader, Passwords],
})
export class IdentityModule {}
