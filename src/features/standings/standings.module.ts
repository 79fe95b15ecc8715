import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CachedReads } from './cached-reads';
import { StandingsController } from './standings.controller';

@Module({
  imports: [AccessModule],
  controllers: [StandingsController],
  providers: [CachedReads],
  exports: [CachedReads],
})
export class StandingsModule {}
