import { Injectable } from '@nestjs/common';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadShieldView } from './category-shield';
import { ResultsReader } from './results-reader';
import { raceOf, shieldOf } from './shield-standings';
import type { RaceDto, ShieldDto, StandingsDto } from './standings.dto';
import { loadStandings } from './tournament-standings';

@Injectable()
export class StandingsService {
  constructor(private readonly reader: ResultsReader) {}

  ofTournament({ club }: ClubAccess, tournamentId: string): Promise<StandingsDto> {
    return this.reader.snapshot(club.id, (db) => loadStandings(db, tournamentId));
  }

  async shield({ club }: ClubAccess, seasonId: string, categoryId?: string): Promise<ShieldDto> {
    return shieldOf(await loadShieldView(this.reader, club.id, seasonId, categoryId));
  }

  async race({ club }: ClubAccess, seasonId: string, categoryId?: string): Promise<RaceDto> {
    return raceOf(await loadShieldView(this.reader, club.id, seasonId, categoryId));
  }
}
