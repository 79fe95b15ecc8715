import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { RuleSetsController } from './rule-sets.controller';
import { RuleSetsService } from './rule-sets.service';

@Module({
  imports: [ClubsModule],
  controllers: [RuleSetsController],
  providers: [RuleSetsService],
})
export class RuleSetsModule {}
