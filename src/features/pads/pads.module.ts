import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { LiveController } from './live.controller';
import { PadReadingService } from './pad-reading.service';
import { PadsController } from './pads.controller';
import { PadsService } from './pads.service';
import { StartPadService } from './start-pad.service';
import { TurnsService } from './turns.service';

@Module({
  imports: [ClubsModule],
  controllers: [PadsController, LiveController],
  providers: [PadsService, PadReadingService, StartPadService, TurnsService],
})
export class PadsModule {}
