import { Injectable } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { found } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { Credential } from '../../identity/credentials/credential.entity';
import { issueLink } from '../../identity/credentials/issued-links';
import type { LinkDto } from '../../identity/credentials/link.dto';
import { revokeTokens, toLink, unexpired } from '../../identity/credentials/tokens';
import { helperGrant } from '../table-links/link-lifetimes';
import { loadOpenTournament, loadTournament } from '../tournament-store';
import type { HelperCodePageDto, NewHelperCodeDto } from './helper-codes.dto';

@Injectable()
export class HelperCodesService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly settings: Settings,
  ) {}

  create(access: ClubAccess, tournamentId: string, asked: NewHelperCodeDto): Promise<LinkDto> {
    const { name, role = 'helper' } = asked;
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const address = this.settings.publicUrl;
      const issued = await issueLink(db, access.caller, {
        ...helperGrant(tournament, access.club.timeZone),
        helperName: name,
        helperRole: role,
        address,
      });
      return {
        answer: toLink(address, issued),
        change: {
          action: 'link.given',
          ...inTournament(tournament),
          name,
          role,
          leavesResults: true,
        },
      };
    });
  }

  async list(tournamentId: string, query: PageQueryDto): Promise<HelperCodePageDto> {
    const where = unexpired({ kind: 'helper', tournamentId });
    const page = await paginate(
      this.database.db,
      Credential,
      { where, by: ['createdAt', 'id'] },
      query,
    );
    return mapPage(page, ({ id, helperName, helperRole, address, createdAt, expiresAt }) => {
      return { id, name: helperName!, role: helperRole!, address: address!, createdAt, expiresAt };
    });
  }

  end(access: ClubAccess, tournamentId: string, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const code = found(
        await db.findOneBy(Credential, { kind: 'helper', tournamentId, id }),
        'code',
      );
      await revokeTokens(db, { id });
      const tournament = await loadTournament(db, tournamentId);
      return {
        answer: undefined,
        change: { action: 'link.withdrawn', ...inTournament(tournament), name: code.helperName! },
      };
    });
  }
}
