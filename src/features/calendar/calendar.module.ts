import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { CalendarController } from './calendar.controller';
import { CalendarService } from './calendar.service';

@Module({
  imports: [ClubsModule],
  controllers: [CalendarController],
  providers: [CalendarService],
})
export class CalendarModule {}
