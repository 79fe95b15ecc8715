import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { PadReadingService } from './pad-reading.service';
import { PadsController } from './pads.controller';
import { PadsService } from './pads.service';

@Module({
  imports: [ClubsModule],
  controllers: [PadsController],
  providers: [PadsService, PadReadingService],
})
export class PadsModule {}
