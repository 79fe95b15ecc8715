import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { StandingsModule } from '../standings/standings.module';
import { PrizesController } from './prizes.controller';
import { SpotPrizesService } from './spot-prizes.service';
import { ThrowOffsService } from './throw-offs.service';

@Module({
  imports: [ClubsModule, StandingsModule],
  controllers: [PrizesController],
  providers: [SpotPrizesService, ThrowOffsService],
})
export class PrizesModule {}
