import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import { Settings } from '../../../platform/config/settings';
import { Database, type Db } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { found, Problem } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { MEMBER_ROLES, type MemberRole } from '../../identity/access/roles';
import { insertAccount, openSession } from '../../identity/accounts/account-store';
import { Account } from '../../identity/accounts/account.entity';
import type { NewAccountDto } from '../../identity/accounts/accounts.dto';
import { lockAccounts } from '../../identity/accounts/accounts.queries';
import { hashPassword, Passwords } from '../../identity/accounts/passwords';
import { Credential } from '../../identity/credentials/credential.entity';
import { issueLink } from '../../identity/credentials/issued-links';
import { findToken, revokeTokens, toLink, unexpired } from '../../identity/credentials/tokens';
import { Club } from '../club.entity';
import { ClubWrites, record } from '../writes/club-writes';
import { InvitedPlayers } from './invited-players.port';
import type {
  AcceptedInvitationDto,
  InvitationPageDto,
  InvitationPreviewDto,
  InviteDto,
  NewInvitationDto,
} from './members.dto';
import { Membership } from './membership.entity';

const SPENT = 'This invitation is used, withdrawn or out of date. Ask the secretary for a new one.';
const NOT_ITS_PASSWORD =
  'That email has an account already. Give its own password. ' +
  "If you have forgotten it, or someone else took your email, ask the server's administrator.";

@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly passwords: Passwords,
    private readonly settings: Settings,
    private readonly players: InvitedPlayers,
  ) {}

  create(access: ClubAccess, asked: InviteDto): Promise<NewInvitationDto> {
    const { role, email = null, playerId = null } = asked;
    return this.writes.run(access, async (db) => {
      const clubId = access.club.id;
      const player = playerId ? await this.players.check(db, clubId, playerId) : null;
      const grant = { kind: 'invitation', clubId, role, email, playerId } as const;
      const issued = await issueLink(db, access.caller, grant);
      return {
        answer: { ...toLink(this.settings.signInUrl, issued), role, email, player },
        change: { action: 'invitation.created', role, playerIds: compact([playerId]) },
      };
    });
  }

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<InvitationPageDto> {
    const where = unexpired({ kind: 'invitation', clubId: club.id });
    const page = await paginate(
      this.database.db,
      Credential,
      { where, by: ['createdAt', 'id'] },
      query,
    );
    const playerIds = compact(page.items.map(({ playerId }) => playerId));
    const players = await this.players.find(this.database.db, club.id, playerIds);
    return mapPage(page, ({ id, role, email, playerId, createdAt, expiresAt }) => {
      const player = players.get(playerId ?? '') ?? null;
      return { id, role: role!, email, player, createdAt, expiresAt };
    });
  }

  withdraw(access: ClubAccess, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const wasThere = await revokeTokens(db, { kind: 'invitation', clubId: access.club.id, id });
      if (!wasThere) throw Problem.notFound('invitation');

      return { answer: undefined, change: { action: 'invitation.withdrawn' } };
    });
  }

  async preview(token: string): Promise<InvitationPreviewDto> {
    const { db } = this.database;
    const { clubId, role, email, playerId } = await loadInvitation(db, token);
    const { name } = found(await db.findOneBy(Club, { id: clubId }), 'club');
    const [player] = (await this.players.find(db, clubId, compact([playerId]))).values();
    return { clubName: name, role, email, playerName: player?.name ?? null };
  }

  async accept(form: NewAccountDto, address: string): Promise<AcceptedInvitationDto> {
    const { token, email, password } = form;
    const invitation = await loadInvitation(this.database.db, token);
    const { clubId, role, playerId } = invitation;
    if (invitation.email && invitation.email !== email) {
      const detail =
        'This invitation is for another email. Give that one, or ask for a new invitation.';
      throw Problem.invalidField('email', detail);
    }

    // Hashing is slow, so it is done before the club's lock is taken.
    const known = await this.database.db.findOneBy(Account, { email });
    if (known && !(await this.passwords.opens(known, { email, password, address }))) {
      throw Problem.unauthenticated(NOT_ITS_PASSWORD);
    }
    const name = known?.name ?? form.name;
    const passwordHash = known?.passwordHash ?? (await hashPassword(password));

    return this.writes.runUnchecked(clubId, async (db) => {
      if (!(await revokeTokens(db, { id: invitation.id }))) throw Problem.unauthenticated(SPENT);
      await lockAccounts(db);
      const account =
        (await db.findOneBy(Account, { email })) ??
        (await insertAccount(db, { name, email, passwordHash, isAdmin: false }));
      if (account.passwordHash !== passwordHash) throw Problem.unauthenticated(NOT_ITS_PASSWORD);

      await join(db, clubId, account.id, role);
      const { slug } = await db.findOneByOrFail(Club, { id: clubId });
      const member = { accountId: account.id, name };
      await record(db, clubId, member, { action: 'member.joined', role });
      if (playerId) await this.players.link(db, clubId, playerId, member);
      return { ...(await openSession(db, account.id)), club: slug };
    });
  }
}

async function loadInvitation(
  db: Db,
  token: string,
): Promise<Credential & { clubId: string; role: MemberRole }> {
  const invitation = await findToken(db, 'invitation', token);
  if (!invitation?.clubId || !invitation.role) throw Problem.unauthenticated(SPENT);
  return { ...invitation, clubId: invitation.clubId, role: invitation.role };
}

/** An invitation never lowers a role, which could cost the club its last secretary. */
async function join(db: Db, clubId: string, accountId: string, role: MemberRole): Promise<void> {
  const held = await db.findOneBy(Membership, { clubId, accountId });
  if (held && MEMBER_ROLES.indexOf(held.role) >= MEMBER_ROLES.indexOf(role)) return;
  await db.save(Membership, { clubId, accountId, role });
}
