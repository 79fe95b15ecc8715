import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { CategoriesController } from './categories/categories.controller';
import { CategoriesService } from './categories/categories.service';
import { PlayersController } from './players.controller';
import { PlayersService } from './players.service';

/** A club's roster, and its categories. */
@Module({
  imports: [ClubsModule],
  controllers: [PlayersController, CategoriesController],
  providers: [PlayersService, CategoriesService],
  exports: [PlayersService, CategoriesService],
})
export class PlayersModule {}
