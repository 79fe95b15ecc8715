import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module';
import { ClubsController } from './clubs.controller';
import { ClubsService } from './clubs.service';
import { CrestController } from './crest/crest.controller';
import { CrestService } from './crest/crest.service';
import { InvitationsController } from './members/invitations.controller';
import { InvitationsService } from './members/invitations.service';
import { MembersController } from './members/members.controller';
import { MembersService } from './members/members.service';
import { ViewLinkController } from './members/view-link.controller';
import { ViewLinkService } from './members/view-link.service';
import { PublicClubsController } from './public-clubs.controller';
import { ClubWrites } from './writes/club-writes';

/** The club, its members and its log, and the lock that every write to it takes. */
@Module({
  imports: [IdentityModule],
  controllers: [
    ClubsController,
    PublicClubsController,
    CrestController,
    MembersController,
    InvitationsController,
    ViewLinkController,
  ],
  providers: [
    ClubWrites,
    ClubsService,
    CrestService,
    InvitationsService,
    MembersService,
    ViewLinkService,
  ],
  exports: [ClubWrites, ClubsService],
})
export class ClubsModule {}
