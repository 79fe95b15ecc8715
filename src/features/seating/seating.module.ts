import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { DrawService } from './draw.service';
import { SeatingController } from './seating.controller';
import { SeatingService } from './seating.service';

@Module({
  imports: [ClubsModule],
  controllers: [SeatingController],
  providers: [DrawService, SeatingService],
})
export class SeatingModule {}
