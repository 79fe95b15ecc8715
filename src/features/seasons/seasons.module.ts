import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { RuleSetsController } from './rule-sets/rule-sets.controller';
import { RuleSetsService } from './rule-sets/rule-sets.service';
import { SeasonsController } from './seasons.controller';
import { SeasonsService } from './seasons.service';

/** Seasons, and the club's variations of the rules. */
@Module({
  imports: [ClubsModule],
  controllers: [SeasonsController, RuleSetsController],
  providers: [SeasonsService, RuleSetsService],
  exports: [RuleSetsService, SeasonsService],
})
export class SeasonsModule {}
