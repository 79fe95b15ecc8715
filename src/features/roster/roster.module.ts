import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { AnonymisingService } from './anonymising.service';
import { MergingService } from './merging.service';
import { RosterController } from './roster.controller';

@Module({
  imports: [ClubsModule],
  controllers: [RosterController],
  providers: [AnonymisingService, MergingService],
})
export class RosterModule {}
