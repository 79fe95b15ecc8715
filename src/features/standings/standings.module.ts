import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CachedReads } from './cached-reads';
import { ResultsReader } from './results-reader';
import { StandingsController } from './standings.controller';

@Module({
  imports: [AccessModule],
  controllers: [StandingsController],
  providers: [CachedReads, ResultsReader],
  exports: [CachedReads, ResultsReader],
})
export class StandingsModule {}
