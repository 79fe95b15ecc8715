import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { StandingsModule } from '../standings/standings.module';
import { Downloads } from './downloads';
import { ExportsController } from './exports.controller';
import { ExportsService } from './exports.service';
import { PadPrintingService } from './pad-printing.service';

@Module({
  imports: [ClubsModule, StandingsModule],
  controllers: [ExportsController],
  providers: [Downloads, ExportsService, PadPrintingService],
})
export class ExportsModule {}
