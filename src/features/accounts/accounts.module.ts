import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { PasswordResetsController } from './password-resets.controller';
import { PasswordResetsService } from './password-resets.service';
import { Passwords } from './passwords';
import { SessionsController } from './sessions.controller';
import { SessionsService } from './sessions.service';
import { SetupController } from './setup.controller';
import { SetupService } from './setup.service';

@Module({
  imports: [AccessModule],
  controllers: [SetupController, SessionsController, AccountsController, PasswordResetsController],
  providers: [AccountsService, PasswordResetsService, Passwords, SessionsService, SetupService],
  exports: [Passwords],
})
export class AccountsModule {}
