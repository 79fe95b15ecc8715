import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { PlayersController } from './players.controller';
import { PlayersService } from './players.service';

@Module({
  imports: [ClubsModule],
  controllers: [PlayersController],
  providers: [PlayersService],
})
export class PlayersModule {}
