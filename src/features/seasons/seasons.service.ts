import { Injectable } from '@nestjs/common';
import { Database, type Db } from '../../platform/database/database';
import { mapPage, paginate } from '../../platform/database/paginate';
import type { PageQueryDto } from '../../platform/http/page.dto';
import { Problem, refuseIfAny } from '../../platform/http/problem';
import { refuseOverCapacity } from '../clubs/capacity';
import { dayInWords } from '../clubs/day-in-words';
import { ClubWrites } from '../clubs/writes/club-writes';
import { applyEdit } from '../clubs/writes/edits';
import type { ClubAccess } from '../identity/access/club-access';
import { DependentTournaments } from './dependent-tournaments.port';
import { isCopyOf, newSeason, seasonFaults } from './new-season';
import { loadSeason } from './season-store';
import { Season } from './season.entity';
import type { EditSeasonDto, NewSeasonDto, SeasonDto, SeasonPageDto } from './seasons.dto';

@Injectable()
export class SeasonsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly tournaments: DependentTournaments,
  ) {}

  create(access: ClubAccess, fields: NewSeasonDto, force?: boolean): Promise<SeasonDto> {
    const season = newSeason(access.club.id, fields);
    return this.writes.run(access, async (db) => {
      refuseIfAny(seasonFaults(season));
      if (!force) await refuseCopy(db, season);
      refuseOverCapacity('seasons', (await db.countBy(Season, { clubId: season.clubId })) + 1);
      await db.insert(Season, season);
      return {
        answer: toSeasonDto(season),
        change: { action: 'season.created', name: season.name },
      };
    });
  }

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<SeasonPageDto> {
    const page = await paginate(
      this.database.db,
      Season,
      { where: { clubId: club.id }, by: ['startsOn', 'id'], direction: 'DESC' },
      query,
    );
    return mapPage(page, toSeasonDto);
  }

  async read(id: string): Promise<SeasonDto> {
    return toSeasonDto(await loadSeason(this.database.db, id));
  }

  edit(access: ClubAccess, id: string, edit: EditSeasonDto): Promise<SeasonDto> {
    return this.writes.run(access, async (db) => {
      const season = await loadSeason(db, id);
      const details = applyEdit(season, edit);
      refuseIfAny(seasonFaults(season));
      if (details) season.importId = null;

      await db.save(season);
      await this.tournaments.checkSeason(db, season);
      return {
        answer: toSeasonDto(season),
        change: details && { action: 'season.edited', name: season.name, details },
      };
    });
  }
}

async function refuseCopy(db: Db, season: Season): Promise<void> {
  const { clubId, name, startsOn, endsOn } = season;
  const alike = await db.findBy(Season, { clubId, startsOn, endsOn });
  if (!alike.some((other) => isCopyOf(season, other))) return;
  const detail = `The club has ${name} already, from ${dayInWords(startsOn)} to ${dayInWords(endsOn)}. Give the new season its own name or dates.`;
  throw Problem.conflict('season-exists', detail);
}

export function toSeasonDto({ id, name, startsOn, endsOn, shield }: Season): SeasonDto {
  return { id, name, startsOn, endsOn, shield };
}
