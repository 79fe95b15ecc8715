import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { DrawService } from './draw.service';
import { SeatingController } from './seating.controller';
import { SeatingService } from './seating.service';
import { UnplayedPadsModule } from './unplayed-pads.module';

@Module({
  imports: [ClubsModule, UnplayedPadsModule],
  controllers: [SeatingController],
  providers: [DrawService, SeatingService],
})
export class SeatingModule {}
