import type { Db } from '../../../platform/database/database';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import type { Tournament } from '../../tournaments/tournament.entity';

export interface Revision {
  /** Rises with each change, by which a calendar app knows to replace its copy. */
  sequence: number;
  at: Date;
}

/**
 * Counts the logged changes that can have altered a tournament's name, days or rules: its own
 * edits, and those made to many at once. One too many does no harm.
 */
export async function loadRevisions(
  db: Db,
  clubId: string,
): Promise<(tournament: Tournament) => Revision> {
  const changes = await db
    .createQueryBuilder(LogEntry, 'entry')
    .select(['entry.clubId', 'entry.version', 'entry.at', 'entry.action', 'entry.tournamentId'])
    .where({ clubId })
    .andWhere(
      `(entry.action IN ('tournament.edited', 'rule-set.edited', 'player.unnamed')
        OR split_part(entry.action, '.', 1) IN ('season', 'import'))`,
    )
    .orderBy('entry.version')
    .getMany();
  return ({ id, createdAt }) => {
    const own = changes.filter(({ action, tournamentId, at }) =>
      action === 'tournament.edited' ? tournamentId === id : at > createdAt,
    );
    return { sequence: own.length, at: own.at(-1)?.at ?? createdAt };
  };
}
