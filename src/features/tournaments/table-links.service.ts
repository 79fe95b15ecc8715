import { Injectable } from '@nestjs/common';
import { Settings } from '../../platform/config/settings';
import { Database, type Db } from '../../platform/database/database';
import { found, Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { Credential } from '../access/credential.entity';
import type { LinkDto, LinkStateDto } from '../access/link.dto';
import { daysAfter, issueToken, revokeTokens, toLink, unexpired } from '../access/tokens';
import type { Change } from '../clubs/change';
import { ClubWrites } from '../clubs/club-writes';
import { loadTournament } from './tournament-store';

const DAYS_AFTER_CLOSING = 7;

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
      const { clubId, name, closedAt } = await loadTournament(db, table.tournamentId);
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
      const issued = await issueToken(db, { kind: 'table', clubId, ...table, ...late });
      return {
        answer: toLink(this.settings.publicUrl, issued),
        change: linkChange('link.created', 'Made a new link', table),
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
      return { answer: undefined, change: linkChange('link.revoked', 'Ended the link', table) };
    });
  }
}

/** Pads lie about after a night, so their links never write again, even if it is reopened. */
export async function windDownTableLinks(
  db: Db,
  tournamentId: string,
  closedAt: Date,
): Promise<void> {
  await db.query(
    `UPDATE credentials SET read_only = true, expires_at = least(expires_at, $2)
     WHERE tournament_id = $1`,
    [tournamentId, daysAfter(closedAt, DAYS_AFTER_CLOSING)],
  );
}

function linkChange(action: Change['action'], deed: string, table: TableOf): Change {
  const { tournamentId, tableNumber } = table;
  return {
    action,
    summary: `${deed} for table ${tableNumber}.`,
    tournamentId,
    leavesResults: true,
  };
}
