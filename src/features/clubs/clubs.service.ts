import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit';
import { In, Not, type FindOptionsWhere } from 'typeorm';
import { Database, type Db } from '../../platform/database/database';
import { mapPage, paginate } from '../../platform/database/paginate';
import type { PageQueryDto } from '../../platform/http/page.dto';
import { Problem } from '../../platform/http/problem';
import type { AccountCaller } from '../identity/access/caller';
import type { ClubAccess } from '../identity/access/club-access';
import type { Role } from '../identity/access/roles';
import { loadRoles } from '../identity/credentials/issued-links';
import { loadClub } from './club-store';
import { Club } from './club.entity';
import type { ClubDto, ClubPageDto, EditClubDto, NewClubDto, PublicClubPageDto } from './clubs.dto';
import { lockSlugs } from './clubs.queries';
import { authorOf } from './log/person';
import { Membership } from './members/membership.entity';
import { todayAt } from './today';
import { ClubWrites, record } from './writes/club-writes';
import { applyEdit } from './writes/edits';

const DEFAULTS = {
  visibility: 'members',
  wallHigh: 160,
  wallLow: 40,
  jackpotChecked: false,
  crest: null,
} as const;

@Injectable()
export class ClubsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  create(caller: AccountCaller, fields: NewClubDto): Promise<ClubDto> {
    return this.database.transaction(async (db) => {
      const club = db.create(Club, { id: randomUUID(), ...DEFAULTS, categories: [], ...fields });
      await claimSlug(db, club);
      await db.insert(Club, club);
      await db.insert(Membership, {
        clubId: club.id,
        accountId: caller.accountId,
        role: 'secretary',
      });
      await record(db, club.id, authorOf(caller), { action: 'club.created', name: club.name });
      return toClubDto(club, 'administrator');
    });
  }

  async list({ accountId }: AccountCaller, query: PageQueryDto): Promise<ClubPageDto> {
    const { isAdmin, roles } = await loadRoles(this.database.db, accountId);
    const where: FindOptionsWhere<Club> = isAdmin ? {} : { id: In(Object.keys(roles)) };
    const page = await paginate(this.database.db, Club, { where, by: ['slug'] }, query);
    return mapPage(page, (club) => toClubDto(club, isAdmin ? 'administrator' : roles[club.id]!));
  }

  async listPublic(query: PageQueryDto): Promise<PublicClubPageDto> {
    const where: FindOptionsWhere<Club> = { visibility: 'public' };
    const page = await paginate(this.database.db, Club, { where, by: ['name', 'slug'] }, query);
    return mapPage(page, ({ slug, name, crest }) => ({ slug, name, crest }));
  }

  async read(access: ClubAccess): Promise<ClubDto> {
    return toClubDto(await loadClub(this.database.db, access), access.role);
  }

  edit(access: ClubAccess, edit: EditClubDto): Promise<ClubDto> {
    return this.writes.run(access, async (db) => {
      const club = await loadClub(db, access);
      const details = applyEdit(club, edit);
      if (details?.slug) await claimSlug(db, club);
      await db.save(club);
      return {
        answer: toClubDto(club, access.role),
        change: details && { action: 'club.edited', details },
      };
    });
  }
}

async function claimSlug(db: Db, { id, slug }: Club): Promise<void> {
  await lockSlugs(db);
  if (await db.existsBy(Club, { slug, id: Not(id) })) {
    throw Problem.conflict('slug-taken', `Another club has the address ${slug}.`);
  }
}

const SHOWN = [
  'id',
  'slug',
  'name',
  'timeZone',
  'visibility',
  'wallHigh',
  'wallLow',
  'jackpotChecked',
  'crest',
  'categories',
] as const;

function toClubDto(club: Club, role: Role): ClubDto {
  return { ...pick(club, SHOWN), today: todayAt(club), role };
}
