import { Module } from '@nestjs/common';
import { CachedReads } from './cached-reads';
import { StandingsController } from './standings.controller';

@Module({
  controllers: [StandingsController],
  providers: [CachedReads],
  exports: [CachedReads],
})
export class StandingsModule {}
