import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import { Database, type Db } from '../../platform/database/database';
import { mapPage, paginate } from '../../platform/database/paginate';
import type { PageQueryDto } from '../../platform/http/page.dto';
import { Problem, refuseIfAny, type RequestFault } from '../../platform/http/problem';
import { dayInWords } from '../clubs/day-in-words';
import { ClubWrites } from '../clubs/writes/club-writes';
import { applyEdit } from '../clubs/writes/edits';
import { guardResults } from '../housekeeping/deleting/stored-results';
import type { ClubAccess } from '../identity/access/club-access';
import { nameKey } from '../players/name-keys';
import { refuseIfClubFull } from '../tournaments/capacity';
import { keepOneRuleSet } from '../tournaments/one-rule-set';
import { loadSeason } from './season-store';
import { Season } from './season.entity';
import type { EditSeasonDto, NewSeasonDto, SeasonDto, SeasonPageDto } from './seasons.dto';

@Injectable()
export class SeasonsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  create(access: ClubAccess, fields: NewSeasonDto, force?: boolean): Promise<SeasonDto> {
    const shield = fields.shield ?? { method: 'average' };
    const season: Season = { ...fields, id: randomUUID(), clubId: access.club.id, shield };
    return this.writes.run(access, async (db) => {
      refuseIfAny(seasonFaults(season));
      if (!force) await refuseCopy(db, season);
      await refuseIfClubFull(db, season.clubId, { seasons: 1 });
      await db.insert(Season, season);
      return {
        answer: toSeasonDto(season),
        change: { action: 'season.created', name: season.name },
      };
    });
  }

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<SeasonPageDto> {
    const seasons = this.database.db
      .createQueryBuilder(Season, 'season')
      .where({ clubId: club.id });
    const page = await paginate(seasons, { by: ['startsOn', 'id'], direction: 'DESC' }, query);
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
      await keepItsTournaments(db, season);
      await db.save(season);
      await keepOneRuleSet(db, [id], 'Only placings can compare them.');
      return {
        answer: toSeasonDto(season),
        change: details && { action: 'season.edited', name: season.name, details },
      };
    });
  }

  remove(access: ClubAccess, id: string, force?: boolean): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { name } = await loadSeason(db, id);
      const consequence = 'Its Shield would go, and its tournaments would stay without a season.';
      await guardResults(db, { owner: 'season_id', id, force }, consequence);
      await db.delete(Season, { id });
      return { answer: undefined, change: { action: 'season.deleted', name } };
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
  const shield = Raw((column) => `${column} = :shield`, { shield: JSON.stringify(season.shield) });
  const alike = await db.findBy(Season, { clubId, startsOn, endsOn, shield });
  if (!alike.some((other) => nameKey(other.name) === nameKey(name))) return;
  const detail = `The club has ${name} already, from ${dayInWords(startsOn)} to ${dayInWords(endsOn)}. Give the new season its own name or dates.`;
  throw Problem.conflict('season-exists', detail);
}

async function keepItsTournaments(db: Db, { id, startsOn, endsOn }: Season): Promise<void> {
  const [outside] = await db.query<{ name: string; date: string }[]>(
    'SELECT name, date FROM tournaments WHERE season_id = $1 AND date NOT BETWEEN $2 AND $3 LIMIT 1',
    [id, startsOn, endsOn],
  );
  if (!outside) return;
  const detail = `${outside.name}, on ${dayInWords(outside.date)}, would lie outside its season. Move it first.`;
  throw Problem.conflict('tournament-outside', detail);
}

export function toSeasonDto({ id, name, startsOn, endsOn, shield }: Season): SeasonDto {
  return { id, name, startsOn, endsOn, shield };
}
