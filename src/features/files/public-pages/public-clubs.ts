import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { Club } from '../../clubs/club.entity';
import type { ClubAccess } from '../../identity/access/club-access';
import { CredentialLoader } from '../../identity/access/credential-loader';
import type { ScopeParameter } from '../../identity/access/scope';

/** Finds clubs as a stranger may see them. Nothing is kept, so going members-only shows at once. */
@Injectable()
export class PublicClubs {
  constructor(
    private readonly database: Database,
    private readonly loader: CredentialLoader,
  ) {}

  /** The club that owns what `key` names. Null alike where it is absent and where it is not public. */
  async open(scope: ScopeParameter, key: string): Promise<ClubAccess | null> {
    const { club } = await this.loader.load(scope, { key });
    return club?.visibility === 'public' ? { club, role: 'public', caller: null } : null;
  }

  async firstSlugs(count: number): Promise<string[]> {
    const clubs = await this.database.db.find(Club, {
      select: { slug: true },
      where: { visibility: 'public' },
      take: count,
    });
    return clubs.map(({ slug }) => slug);
  }
}
