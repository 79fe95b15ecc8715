import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access/access.guard';
import { BearerStrategy } from './access/bearer.strategy';
import { Door } from './access/door';
import { DoorList } from './access/door-list';
import { Pace } from './access/pace';
import { AccountsController } from './accounts/accounts.controller';
import { AccountsService } from './accounts/accounts.service';
import { PasswordResetsController } from './accounts/password-resets.controller';
import { PasswordResetsService } from './accounts/password-resets.service';
import { Passwords } from './accounts/passwords';
import { SetupController } from './accounts/setup.controller';
import { SetupService } from './accounts/setup.service';
import { SessionsController } from './sessions/sessions.controller';
import { SessionsService } from './sessions/sessions.service';

/** Accounts, credentials, and the guard before every route. */
@Module({
  controllers: [SetupController, SessionsController, AccountsController, PasswordResetsController],
  providers: [
    DoorList,
    BearerStrategy,
    Door,
    Pace,
    { provide: APP_GUARD, useClass: AccessGuard },
    AccountsService,
    PasswordResetsService,
    Passwords,
    SessionsService,
    SetupService,
  ],
  exports: [Door, Passwords],
})
export class IdentityModule {}
