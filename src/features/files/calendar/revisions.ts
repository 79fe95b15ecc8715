import { groupBy, maxBy, partition } from 'es-toolkit';
import { In } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { actionsAbout, type Action } from '../../clubs/log/actions';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import type { Tournament } from '../../tournaments/tournament.entity';

const OWN_EDITS: Action[] = [
  'tournament.edited',
  'tournament.cancelled',
  'tournament.restored',
  'tournament.rescored',
];
const REVISING: Action[] = [
  ...OWN_EDITS,
  'club.edited',
  'rule-set.edited',
  'player.unnamed',
  'player.anonymised',
  ...actionsAbout('season', 'import'),
];

export interface Revision {
  /** Rises with each change, by which a calendar app knows to replace its copy. */
  sequence: number;
  at: Date;
}

/**
 * Counts the logged changes that can have altered a tournament's event: its own edits, and those
 * made to many at once, such as a schedule's or the club's time zone. One too many does no harm.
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
  const [ofOne, ofMany] = partition(changes, ({ action }) => OWN_EDITS.includes(action));
  const byTournament = groupBy(ofOne, ({ tournamentId }) => tournamentId ?? '');
  return ({ id, createdAt }) => {
    const since = [...(byTournament[id] ?? []), ...ofMany.filter(({ at }) => at > createdAt)];
    const latest = maxBy(since, ({ version }) => version);
    return { sequence: since.length, at: latest?.at ?? createdAt };
  };
}
