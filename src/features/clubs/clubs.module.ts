import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ClubWrites } from './club-writes';
import { ClubsController } from './clubs.controller';
import { ClubsService } from './clubs.service';
import { InvitationsController } from './invitations.controller';
import { InvitationsService } from './invitations.service';
import { LogService } from './log.service';
import { MembersController } from './members.controller';
import { MembersService } from './members.service';
import { ViewLinkController } from './view-link.controller';
import { ViewLinkService } from './view-link.service';

@Module({
  imports: [AccountsModule],
  controllers: [ClubsController, MembersController, InvitationsController, ViewLinkController],
  providers: [
    ClubWrites,
    ClubsService,
    InvitationsService,
    LogService,
    MembersService,
    ViewLinkService,
  ],
  exports: [ClubWrites],
})
export class ClubsModule {}
