import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { Database, type Db } from '../../platform/database/database';
import { mapPage, paginate } from '../../platform/database/paginate';
import type { PageQueryDto } from '../../platform/http/page.dto';
import { found, Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import type { MemberRole } from '../access/roles';
import { ClubWrites } from './club-writes';
import type { MemberDto, MemberPageDto } from './members.dto';
import { Membership } from './membership.entity';

@Injectable()
export class MembersService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<MemberPageDto> {
    const members = this.database.db
      .createQueryBuilder(Membership, 'membership')
      .innerJoinAndSelect('membership.account', 'account')
      .where({ clubId: club.id });
    return mapPage(await paginate(members, { by: ['accountId'] }, query), toMemberDto);
  }

  async read(access: ClubAccess, accountId: string): Promise<MemberDto> {
    return toMemberDto(await loadMember(this.database.db, access, accountId));
  }

  setRole(access: ClubAccess, accountId: string, role: MemberRole): Promise<MemberDto> {
    return this.writes.run(access, async (db) => {
      const member = await loadMember(db, access, accountId);
      const answer = toMemberDto({ ...member, role });
      if (member.role === role) return { answer, change: null };

      await keepASecretary(db, member);
      await db.update(Membership, { clubId: member.clubId, accountId }, { role });
      const summary = `Made ${member.account.name} a ${role}.`;
      return { answer, change: { action: 'member.edited', summary } };
    });
  }

  remove(access: ClubAccess, accountId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const member = await loadMember(db, access, accountId);
      await keepASecretary(db, member);
      await db.delete(Membership, { clubId: member.clubId, accountId });
      const summary = `Removed ${member.account.name} from the club.`;
      return { answer: undefined, change: { action: 'member.removed', summary } };
    });
  }
}

async function loadMember(db: Db, { club }: ClubAccess, accountId: string): Promise<Membership> {
  const where = { clubId: club.id, accountId };
  return found(await db.findOne(Membership, { where, relations: { account: true } }), 'member');
}

async function keepASecretary(db: Db, { clubId, accountId, role }: Membership): Promise<void> {
  if (role !== 'secretary') return;
  if (await db.existsBy(Membership, { clubId, role, accountId: Not(accountId) })) return;
  throw Problem.conflict('last-secretary', 'A club needs a secretary. Appoint another one first.');
}

function toMemberDto({ accountId, account, role }: Membership): MemberDto {
  return { accountId, name: account.name, email: account.email, role };
}
