import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module';
import { ResultsModule } from '../results/results.module';
import { PaymentsController } from './payments/payments.controller';
import { PaymentsService } from './payments/payments.service';
import { TinService } from './payments/tin.service';
import { HeldPrizesService } from './settling/held-prizes.service';
import { PotService } from './settling/pot.service';
import { SettlingController } from './settling/settling.controller';
import { SheetReader } from './sheets/sheet-reader';
import { SheetsController } from './sheets/sheets.controller';
import { SheetsService } from './sheets/sheets.service';
import { TermsController } from './terms/terms.controller';
import { TermsService } from './terms/terms.service';

/** Fees and prize money: the club's terms, who has paid, and the sheets that are made from them. */
@Module({
  imports: [ClubsModule, ResultsModule],
  controllers: [TermsController, PaymentsController, SettlingController, SheetsController],
  providers: [
    TermsService,
    PaymentsService,
    TinService,
    HeldPrizesService,
    PotService,
    SheetReader,
    SheetsService,
  ],
  exports: [SheetReader, SheetsService],
})
export class CashModule {}
