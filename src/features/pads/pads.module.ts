import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { LiveController } from './live.controller';
import { MovingService } from './moving.service';
import { PadReadingService } from './pad-reading.service';
import { PadWrites } from './pad-writes';
import { PadsController } from './pads.controller';
import { PadsService } from './pads.service';
import { SeatStepsService } from './seat-steps.service';
import { StartPadService } from './start-pad.service';
import { TurnsService } from './turns.service';
import { UnplayedPadsModule } from './unplayed-pads.module';

@Module({
  imports: [ClubsModule, UnplayedPadsModule],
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
})
export class PadsModule {}
