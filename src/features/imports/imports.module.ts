import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { ImportedCardsService } from './imported-cards.service';
import { ImportsController } from './imports.controller';
import { ImportsService } from './imports.service';
import { UndoService } from './undo.service';

@Module({
  imports: [ClubsModule],
  controllers: [ImportsController],
  providers: [ImportedCardsService, ImportsService, UndoService],
})
export class ImportsModule {}
