import { Injectable } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { Database, type Db } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { found } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import type { MemberRole } from '../../identity/access/roles';
import { countLinksBeyond, loadRoles } from '../../identity/credentials/issued-links';
import type { EndingLinksDto } from '../../identity/credentials/link.dto';
import type { Person } from '../log/person';
import { ClubWrites } from '../writes/club-writes';
import type { MemberDto, MemberPageDto } from './members.dto';
import { changeRole } from './membership-store';
import { Membership } from './membership.entity';

@Injectable()
export class MembersService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<MemberPageDto> {
    const page = await paginate(
      this.database.db,
      Membership,
      { where: { clubId: club.id }, relations: { account: true }, by: ['accountId'] },
      query,
    );
    return mapPage(page, toMemberDto);
  }

  async read(access: ClubAccess, accountId: string): Promise<MemberDto> {
    return toMemberDto(await loadMember(this.database.db, access, accountId));
  }

  async countLinks(access: ClubAccess, accountId: string): Promise<EndingLinksDto> {
    const { db } = this.database;
    const { clubId } = await loadMember(db, access, accountId);
    const { isAdmin, roles } = await loadRoles(db, accountId);
    return countLinksBeyond(db, accountId, { isAdmin, roles: omit(roles, [clubId]) });
  }

  setRole(access: ClubAccess, accountId: string, role: MemberRole): Promise<MemberDto> {
    return this.writes.run(access, async (db) => {
      const member = await loadMember(db, access, accountId);
      const answer = toMemberDto({ ...member, role });
      if (member.role === role) return { answer, change: null };

      await changeRole(db, member, role);

      return { answer, change: { action: 'member.edited', member: personOf(member), role } };
    });
  }

  remove(access: ClubAccess, accountId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const member = await loadMember(db, access, accountId);
      await changeRole(db, member, null);

      return { answer: undefined, change: { action: 'member.removed', member: personOf(member) } };
    });
  }
}

async function loadMember(db: Db, { club }: ClubAccess, accountId: string): Promise<Membership> {
  const where = { clubId: club.id, accountId };
  return found(await db.findOne(Membership, { where, relations: { account: true } }), 'member');
}

function toMemberDto({ accountId, account, role }: Membership): MemberDto {
  return { accountId, name: account.name, email: account.email, role };
}

function personOf({ accountId, account }: Membership): Person {
  return { accountId, name: account.name };
}
