import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { Credential } from '../../identity/credentials/credential.entity';
import { issueLink } from '../../identity/credentials/issued-links';
import type { LinkDto, ViewLinkDto } from '../../identity/credentials/link.dto';
import { revokeTokens, toLink, unexpired } from '../../identity/credentials/tokens';
import { ClubWrites } from '../writes/club-writes';

@Injectable()
export class ViewLinkService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly settings: Settings,
  ) {}

  replace(access: ClubAccess): Promise<LinkDto> {
    const link = { kind: 'view', clubId: access.club.id } as const;
    return this.writes.run(access, async (db) => {
      await revokeTokens(db, link);
      return {
        answer: toLink(this.settings.publicUrl, await issueLink(db, access.caller, link)),
        change: { action: 'link.created', link: 'view' },
      };
    });
  }

  async read({ club }: ClubAccess): Promise<ViewLinkDto> {
    const where = unexpired({ kind: 'view', clubId: club.id, token: Not(IsNull()) });
    const credential = found(await this.database.db.findOneBy(Credential, where), 'link');
    const { url } = toLink(this.settings.publicUrl, { token: credential.token!, credential });
    return { url, createdAt: credential.createdAt, expiresAt: credential.expiresAt };
  }

  revoke(access: ClubAccess): Promise<void> {
    return this.writes.run(access, async (db) => {
      const wasThere = await revokeTokens(db, { kind: 'view', clubId: access.club.id });
      if (!wasThere) throw Problem.notFound('link');

      return { answer: undefined, change: { action: 'link.revoked', link: 'view' } };
    });
  }
}
