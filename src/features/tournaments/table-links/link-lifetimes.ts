import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Club } from '../../clubs/club.entity';
import { instantAt } from '../../clubs/instant-at';
import { makeHelperCodesWritable } from '../../identity/credentials/helper-codes';
import {
  makeLinksReadOnly,
  makeLinksWritable,
  redateHelperCodes,
  redateLinks,
  redateSignUpLink,
} from '../../identity/credentials/table-links.queries';
import { daysAfter, LIFE_IN_DAYS, type Grant } from '../../identity/credentials/tokens';
import { Tournament } from '../tournament.entity';

export const DAYS_AFTER_CLOSING = 7;

/** A table's link lasts a month from the tournament's last day or from its making, whichever is later. */
export function tableGrant(tournament: Tournament, tableNumber: number, address: string): Grant {
  const createdAt = new Date();
  const from = new Date(Math.max(createdAt.getTime(), endOf(tournament).getTime()));
  const { clubId, id: tournamentId } = tournament;
  const expiresAt = daysAfter(from, LIFE_IN_DAYS.table);
  return { kind: 'table', clubId, tournamentId, tableNumber, address, createdAt, expiresAt };
}

/**
 * A helper's code lasts until noon after the tournament's last day, since play can pass midnight.
 * One that is made later, to type the pads in, lasts half a day.
 */
export function helperGrant(tournament: Tournament, timeZone: string): Grant {
  const createdAt = new Date();
  const atLeast = daysAfter(createdAt, LIFE_IN_DAYS.helper);
  const expiresAt = new Date(
    Math.max(atLeast.getTime(), noonAfter(tournament, timeZone).getTime()),
  );
  const { clubId, id: tournamentId } = tournament;
  return { kind: 'helper', clubId, tournamentId, createdAt, expiresAt };
}

/** A sign-up link reads on for a month after the last day, so that an old message says it is over. */
export function signUpGrant(tournament: Tournament): Grant {
  const from = new Date(Math.max(Date.now(), endOf(tournament).getTime()));
  const expiresAt = daysAfter(from, LIFE_IN_DAYS['sign-up']);
  return { kind: 'sign-up', clubId: tournament.clubId, tournamentId: tournament.id, expiresAt };
}

/** Follows a change of a tournament's days, so that codes made ahead still work when it is played. */
export async function redateCodes(db: Db, tournament: Tournament): Promise<void> {
  await redateLinks(db, {
    tournamentId: tournament.id,
    from: endOf(tournament),
    days: LIFE_IN_DAYS.table,
  });
  if (!tournament.closedAt) {
    const days = LIFE_IN_DAYS['sign-up'];
    await redateSignUpLink(db, { tournamentId: tournament.id, from: endOf(tournament), days });
  }
  const { timeZone } = await db.findOneByOrFail(Club, { id: tournament.clubId });
  await redateHelperCodes(db, {
    tournamentId: tournament.id,
    until: noonAfter(tournament, timeZone),
    days: LIFE_IN_DAYS.helper,
  });
}

/** Follows a reopening. A code whose time is up stays ended. */
export async function reviveHelperCodes(db: Db, tournament: Tournament): Promise<void> {
  await makeHelperCodesWritable(db, tournament.id);
  await redateCodes(db, tournament);
}

/** For a closing that is undone as if it had never been: these links write again. */
export async function reviveTableLinks(db: Db, linkIds: string[]): Promise<void> {
  const revived = await makeLinksWritable(db, { linkIds });
  const id = Any(revived.map(({ tournamentId }) => tournamentId));
  for (const tournament of await db.findBy(Tournament, { id })) await redateCodes(db, tournament);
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

function noonAfter(tournament: Tournament, timeZone: string): Date {
  return instantAt(endOf(tournament).toISOString().slice(0, 10), '12:00', timeZone);
}
