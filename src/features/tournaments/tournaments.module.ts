import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { BackdatingsController } from './categories/backdatings.controller';
import { BackdatingsService } from './categories/backdatings.service';
import { ClosingService } from './closing.service';
import { StageDrawController } from './cuts/stage-draw.controller';
import { StageDrawService } from './cuts/stage-draw.service';
import { GuestEntryController } from './door/guest-entry.controller';
import { GuestEntryService } from './door/guest-entry.service';
import { MemberOrGuestController } from './door/member-or-guest.controller';
import { MemberOrGuestService } from './door/member-or-guest.service';
import { EntriesController } from './entries/entries.controller';
import { EntriesService } from './entries/entries.service';
import { ScheduleController } from './schedules/schedule.controller';
import { ScheduleService } from './schedules/schedule.service';
import { TakeInService } from './schedules/take-in.service';
import { DrawService } from './seating/draw.service';
import { SeatingController } from './seating/seating.controller';
import { SeatingService } from './seating/seating.service';
import { HelperCodesController } from './helper-codes/helper-codes.controller';
import { HelperCodesService } from './helper-codes/helper-codes.service';
import { NextSchedulesController } from './next-season/next-schedules.controller';
import { NextSchedulesService } from './next-season/next-schedules.service';
import { PhoneCheckController } from './phone-check/phone-check.controller';
import { PhoneCheckService } from './phone-check/phone-check.service';
import { SignUpDeskService } from './sign-ups/sign-up-desk.service';
import { SignUpLinkController } from './sign-ups/sign-up-link.controller';
import { SignUpLinkService } from './sign-ups/sign-up-link.service';
import { SignUpWrites } from './sign-ups/sign-up-writes';
import { SignUpsController } from './sign-ups/sign-ups.controller';
import { SignUpsService } from './sign-ups/sign-ups.service';
import { TableLinksController } from './table-links/table-links.controller';
import { TableLinksService } from './table-links/table-links.service';
import { TeamsController } from './teams/teams.controller';
import { TeamsService } from './teams/teams.service';
import { TournamentsController } from './tournaments.controller';
import { TournamentsService } from './tournaments.service';

/** Tournaments, with their schedules, sign-ups, entries, seats and table links. */
@Module({
  imports: [ClubsModule],
  controllers: [
    ScheduleController,
    NextSchedulesController,
    TournamentsController,
    SignUpsController,
    SignUpLinkController,
    EntriesController,
    GuestEntryController,
    MemberOrGuestController,
    BackdatingsController,
    TeamsController,
    TableLinksController,
    HelperCodesController,
    PhoneCheckController,
    SeatingController,
    StageDrawController,
  ],
  providers: [
    TournamentsService,
    ClosingService,
    SignUpWrites,
    SignUpsService,
    SignUpDeskService,
    SignUpLinkService,
    EntriesService,
    GuestEntryService,
    MemberOrGuestService,
    BackdatingsService,
    TeamsService,
    TableLinksService,
    HelperCodesService,
    PhoneCheckService,
    ScheduleService,
    NextSchedulesService,
    TakeInService,
    DrawService,
    SeatingService,
    StageDrawService,
  ],
  exports: [TournamentsService, SignUpLinkService, EntriesService],
})
export class TournamentsModule {}
