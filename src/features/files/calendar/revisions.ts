import { In } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { actionsAbout, type Action } from '../../clubs/log/actions';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import type { Tournament } from '../../tournaments/tournament.entity';

const REVISING: Action[] = [
  'tournament.edited',
  'rule-set.edited',
  'player.unnamed',
  ...actionsAbout('season', 'import'),
];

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
  const changes = await db.find(LogEntry, {
    select: { clubId: true, version: true, at: true, action: true, tournamentId: true },
    where: { clubId, action: In(REVISING) },
    order: { version: 'ASC' },
  });
  return ({ id, createdAt }) => {
    const own = changes.filter(({ action, tournamentId, at }) =>
      action === 'tournament.edited' ? tournamentId === id : at > createdAt,
    );
    return { sequence: own.length, at: own.at(-1)?.at ?? createdAt };
  };
}
