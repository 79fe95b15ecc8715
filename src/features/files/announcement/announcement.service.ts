import { Injectable } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { SheetsService } from '../../cash/sheets/sheets.service';
import type { ClubAccess } from '../../identity/access/club-access';
import { refuseIfPast } from '../../tournaments/sign-ups/sign-up-limits';
import { SignUpLinkService } from '../../tournaments/sign-ups/sign-up-link.service';
import { loadTournament, refuseIfClosed } from '../../tournaments/tournament-store';
import { announcementText, cancellingText } from './announcement-text';
import type { AnnouncementDto } from './announcement.dto';

@Injectable()
export class AnnouncementService {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly links: SignUpLinkService,
    private readonly sheets: SheetsService,
  ) {}

  async write(access: ClubAccess, id: string): Promise<AnnouncementDto> {
    const { club } = access;
    const { db } = this.database;
    const tournament = await loadTournament(db, id);
    refuseIfClosed(tournament);
    refuseIfPast(tournament, club);
    if (tournament.cancelled)
      return { text: cancellingText(club.name, tournament), signUpUrl: null };

    const { sheet } = await this.sheets.ofTournament(access, id);
    const opensFromHome = this.settings.reach === 'internet';
    const signUpUrl = opensFromHome ? (await this.links.give(access, id)).url : null;
    return { text: announcementText(club.name, tournament, sheet, signUpUrl), signUpUrl };
  }
}
