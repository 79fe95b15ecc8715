import { Injectable } from '@nestjs/common';
import type { ClubAccess } from '../../identity/access/club-access';
import { ResultsReader } from '../standings/results-reader';
import { loadPrizes } from './prize-list';
import type { PrizeListDto } from './prizes.dto';

@Injectable()
export class PrizeListService {
  constructor(private readonly reader: ResultsReader) {}

  read({ club }: ClubAccess, tournamentId: string): Promise<PrizeListDto> {
    return this.reader.snapshot(club.id, (db) => loadPrizes(db, tournamentId));
  }
}
