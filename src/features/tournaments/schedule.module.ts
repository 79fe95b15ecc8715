import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { ScheduleController } from './schedule.controller';
import { ScheduleService } from './schedule.service';
import { SeasonNightsService } from './season-nights.service';

@Module({
  imports: [ClubsModule],
  controllers: [ScheduleController],
  providers: [ScheduleService, SeasonNightsService],
})
export class ScheduleModule {}
