import { Injectable } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database, type Db } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { Credential } from '../../identity/credentials/credential.entity';
import { issueLink } from '../../identity/credentials/issued-links';
import type { LinkDto } from '../../identity/credentials/link.dto';
import { revokeTokens, toLink, unexpired } from '../../identity/credentials/tokens';
import { signUpGrant } from '../table-links/link-lifetimes';
import { loadTournament } from '../tournament-store';
import { refuseIfShut } from './sign-up-limits';
import { resetChangeCounts } from './sign-up-store';

@Injectable()
export class SignUpLinkService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly settings: Settings,
  ) {}

  /** Announcing a tournament twice must not break the link in the first message. */
  give(access: ClubAccess, tournamentId: string): Promise<LinkDto> {
    return this.writes.run(access, async (db) => {
      const link = await this.find(db, tournamentId);
      if (link) return { answer: link, change: null };

      const tournament = await loadTournament(db, tournamentId);
      refuseIfShut(tournament);
      // One that has run out would come back to life when the tournament is moved.
      await revokeTokens(db, { kind: 'sign-up', tournamentId });
      const issued = await issueLink(db, access.caller, signUpGrant(tournament));
      return {
        answer: toLink(this.settings.publicUrl, issued),
        change: { action: 'link.sign-up-made', ...inTournament(tournament), leavesResults: true },
      };
    });
  }

  async read(tournamentId: string): Promise<LinkDto> {
    return found(await this.find(this.database.db, tournamentId), 'link');
  }

  end(access: ClubAccess, tournamentId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const wasThere = await revokeTokens(db, { kind: 'sign-up', tournamentId });
      if (!wasThere) throw Problem.notFound('link');

      await resetChangeCounts(db, tournamentId);
      const tournament = await loadTournament(db, tournamentId);
      return {
        answer: undefined,
        change: { action: 'link.sign-up-ended', ...inTournament(tournament) },
      };
    });
  }

  private async find(db: Db, tournamentId: string): Promise<LinkDto | null> {
    const credential = await db.findOneBy(Credential, unexpired({ kind: 'sign-up', tournamentId }));
    return credential && toLink(this.settings.publicUrl, { token: credential.token!, credential });
  }
}
