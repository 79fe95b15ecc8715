import { Module } from '@nestjs/common';
import { StandingsModule } from '../standings/standings.module';
import { RecordsController } from './records.controller';

@Module({ imports: [StandingsModule], controllers: [RecordsController] })
export class RecordsModule {}
