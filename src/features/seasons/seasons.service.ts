import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import { Database, type Db } from '../../platform/database/database';
import { mapPage, paginate } from '../../platform/database/paginate';
import type { PageQueryDto } from '../../platform/http/page.dto';
import { Problem, refuseIfAny, type RequestFault } from '../../platform/http/problem';
import { refuseOverCapacity } from '../clubs/capacity';
import { dayInWords } from '../clubs/day-in-words';
import { ClubWrites } from '../clubs/writes/club-writes';
import { applyEdit } from '../clubs/writes/edits';
import type { ClubAccess } from '../identity/access/club-access';
import { nameKey } from '../players/name-keys';
import { DependentTournaments } from './dependent-tournaments.port';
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
    const shield = fields.shield ?? { method: 'average' };
    const season: Season = { ...fields, id: randomUUID(), clubId: access.club.id, shield };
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

      await db.save(season);
      await this.tournaments.checkSeason(db, season);
      return {
        answer: toSeasonDto(season),
        change: details && { action: 'season.edited', name: season.name, details },
      };
    });
  }
}

function seasonFaults({ startsOn, endsOn, shield }: Season): RequestFault[] {
  const faults: RequestFault[] = [];
  if (endsOn < startsOn) {
    faults.push({
      path: ['endsOn'],
      detail: `The season cannot end before ${dayInWords(startsOn)}.`,
    });
  }
  if (shield.method === 'placings' && !shield.placingPoints) {
    const detail = 'A Shield by placings needs the points for each place, such as 10, 7, 5.';
    faults.push({ path: ['shield', 'placingPoints'], detail });
  }
  return faults;
}

async function refuseCopy(db: Db, season: Season): Promise<void> {
  const { clubId, name, startsOn, endsOn } = season;
  const shield = omitBy({ ...season.shield }, isUndefined);
  const alike = await db.findBy(Season, { clubId, startsOn, endsOn });
  if (
    !alike.some((other) => nameKey(other.name) === nameKey(name) && isEqual(other.shield, shield))
  )
    return;
  const detail = `The club has ${name} already, from ${dayInWords(startsOn)} to ${dayInWords(endsOn)}. Give the new season its own name or dates.`;
  throw Problem.conflict('season-exists', detail);
}

export function toSeasonDto({ id, name, startsOn, endsOn, shield }: Season): SeasonDto {
  return { id, name, startsOn, endsOn, shield };
}
