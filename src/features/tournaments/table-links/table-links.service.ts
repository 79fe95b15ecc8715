import { Injectable } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database, type Db } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { Credential } from '../../identity/credentials/credential.entity';
import { issueLink } from '../../identity/credentials/issued-links';
import type { LinkDto, LinkStateDto } from '../../identity/credentials/link.dto';
import {
  daysAfter,
  LIFE_IN_DAYS,
  revokeTokens,
  toLink,
  unexpired,
  type Grant,
} from '../../identity/credentials/tokens';
import { loadTournament } from '../tournament-store';
import type { Tournament } from '../tournament.entity';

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
      const tournament = await loadTournament(db, table.tournamentId);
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
      const grant = { ...tableGrant(tournament, table.tableNumber), ...late };
      const issued = await issueLink(db, access.caller, grant);
      return {
        answer: toLink(this.settings.publicUrl, issued),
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

type Dates = Pick<Tournament, 'date' | 'endsOn'>;

/** A table's link lasts a month from the night's last day or from its making, whichever is later. */
export function tableGrant(tournament: Tournament, tableNumber: number): Grant {
  const createdAt = new Date();
  const from = new Date(Math.max(createdAt.getTime(), endOf(tournament).getTime()));
  const { clubId, id: tournamentId } = tournament;
  const expiresAt = daysAfter(from, LIFE_IN_DAYS.table);
  return { kind: 'table', clubId, tournamentId, tableNumber, createdAt, expiresAt };
}

/** Follows a change of a night's days, so that pads printed ahead still work when it is played. */
export async function redateTableLinks(db: Db, tournament: Dates & { id: string }): Promise<void> {
  await db.query(
    `UPDATE credentials SET expires_at = greatest(created_at, $2) + $3 * interval '24 hours'
     WHERE tournament_id = $1 AND kind = 'table' AND NOT read_only`,
    [tournament.id, endOf(tournament), LIFE_IN_DAYS.table],
  );
}

/** For a closing that is undone as if it had never been: these links write again. */
export async function reviveTableLinks(db: Db, linkIds: string[]): Promise<void> {
  const nights = await db.query<(Dates & { id: string })[]>(
    `WITH revived AS (UPDATE credentials SET read_only = false WHERE id = ANY($1) RETURNING tournament_id)
     SELECT id, date, ends_on AS "endsOn" FROM tournaments WHERE id IN (SELECT * FROM revived)`,
    [linkIds],
  );
  for (const night of nights) await redateTableLinks(db, night);
}

function endOf({ date, endsOn }: Dates): Date {
  return daysAfter(new Date(endsOn ?? date), 1);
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
