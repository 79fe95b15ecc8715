import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { PlayersController } from './players.controller';
import { PlayersService } from './players.service';

/** A club's roster. */
@Module({
  imports: [ClubsModule],
  controllers: [PlayersController],
  providers: [PlayersService],
  exports: [PlayersService],
})
export class PlayersModule {}
