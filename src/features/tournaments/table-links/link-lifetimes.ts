import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import {
  makeLinksReadOnly,
  makeLinksWritable,
  redateLinks,
} from '../../identity/credentials/table-links.queries';
import { daysAfter, LIFE_IN_DAYS, type Grant } from '../../identity/credentials/tokens';
import { Tournament } from '../tournament.entity';

export const DAYS_AFTER_CLOSING = 7;

/** A table's link lasts a month from the tournament's last day or from its making, whichever is later. */
export function tableGrant(tournament: Tournament, tableNumber: number): Grant {
  const createdAt = new Date();
  const from = new Date(Math.max(createdAt.getTime(), endOf(tournament).getTime()));
  const { clubId, id: tournamentId } = tournament;
  const expiresAt = daysAfter(from, LIFE_IN_DAYS.table);
  return { kind: 'table', clubId, tournamentId, tableNumber, createdAt, expiresAt };
}

/** Follows a change of a tournament's days, so that pads printed ahead still work when it is played. */
export async function redateTableLinks(db: Db, tournament: Tournament): Promise<void> {
  await redateLinks(db, {
    tournamentId: tournament.id,
    from: endOf(tournament),
    days: LIFE_IN_DAYS.table,
  });
}

/** For a closing that is undone as if it had never been: these links write again. */
export async function reviveTableLinks(db: Db, linkIds: string[]): Promise<void> {
  const revived = await makeLinksWritable(db, { linkIds });
  const id = Any(revived.map(({ tournamentId }) => tournamentId));
  for (const tournament of await db.findBy(Tournament, { id }))
    await redateTableLinks(db, tournament);
}

/** Pads lie about after a tournament, so their links never write again, even if it is reopened. */
export async function windDownTableLinks(
  db: Db,
  tournamentId: string,
  closedAt: Date,
): Promise<void> {
  await makeLinksReadOnly(db, { tournamentId, until: daysAfter(closedAt, DAYS_AFTER_CLOSING) });
}

function endOf({ date, endsOn }: Tournament): Date {
  return daysAfter(new Date(endsOn ?? date), 1);
}
