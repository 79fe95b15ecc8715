import { Injectable } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { Credential } from '../../identity/credentials/credential.entity';
import { issueLink } from '../../identity/credentials/issued-links';
import type { LinkDto, LinkStateDto } from '../../identity/credentials/link.dto';
import { daysAfter, revokeTokens, toLink, unexpired } from '../../identity/credentials/tokens';
import { loadTournament, refuseIfCancelled } from '../tournament-store';
import { DAYS_AFTER_CLOSING, tableGrant } from './link-lifetimes';

export interface TableOf {
  tournamentId: string;
  tableNumber: number;
}

@Injectable()
export class TableLinksService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly settings: Settings,
  ) {}

  replace(access: ClubAccess, table: TableOf): Promise<LinkDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, table.tournamentId);
      refuseIfCancelled(tournament);
      const { name, closedAt } = tournament;
      const late = closedAt && {
        readOnly: true,
        expiresAt: daysAfter(closedAt, DAYS_AFTER_CLOSING),
      };
      if (late && late.expiresAt < new Date()) {
        throw Problem.conflict(
          'closed',
          `${name} closed over a week ago, so its links have ended.`,
        );
      }
      await revokeTokens(db, { kind: 'table', ...table });
      const { publicUrl } = this.settings;
      const grant = { ...tableGrant(tournament, table.tableNumber, publicUrl), ...late };
      const issued = await issueLink(db, access.caller, grant);
      return {
        answer: toLink(publicUrl, issued),
        change: { action: 'link.created', link: 'table', ...table },
      };
    });
  }

  async read(table: TableOf): Promise<LinkStateDto> {
    const where = unexpired({ kind: 'table', ...table });
    const newest = await this.database.db.findOne(Credential, {
      where,
      order: { createdAt: 'DESC' },
    });
    const { createdAt, expiresAt } = found(newest, 'link');
    return { createdAt, expiresAt };
  }

  revoke(access: ClubAccess, table: TableOf): Promise<void> {
    return this.writes.run(access, async (db) => {
      if (!(await revokeTokens(db, { kind: 'table', ...table }))) throw Problem.notFound('link');
      return { answer: undefined, change: { action: 'link.revoked', link: 'table', ...table } };
    });
  }
}
