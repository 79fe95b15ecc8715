import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { LiveController } from './live/live.controller';
import { SeatStepsService } from './live/seat-steps.service';
import { StartPadService } from './live/start-pad.service';
import { TurnsService } from './live/turns.service';
import { MovingService } from './pads/moving.service';
import { PadReadingService } from './pads/pad-reading.service';
import { PadsController } from './pads/pads.controller';
import { PadsService } from './pads/pads.service';
import { PadWrites } from './writes/pad-writes';

/** Pads, whole or turn by turn, and the cards that come of them. */
@Module({
  imports: [ClubsModule],
  controllers: [PadsController, LiveController],
  providers: [
    PadWrites,
    PadsService,
    MovingService,
    PadReadingService,
    StartPadService,
    TurnsService,
    SeatStepsService,
  ],
  exports: [PadReadingService],
})
export class ScoringModule {}
