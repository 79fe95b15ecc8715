import { sql } from '../../../platform/database/sql';
import type { MemberRole } from '../access/roles';

const ACCOUNTS_LOCK = 2;

/**
 * Accounts belong to no club, so their rare writes queue on a lock of their own.
 * Whoever needs a club's lock too takes that first.
 */
export const lockAccounts = sql<void>(`SELECT pg_advisory_xact_lock(${ACCOUNTS_LOCK})`);

/**
 * For what ends an administrator's role, which is a role in every club. A club's links are changed
 * only under its lock, since its own writes take them in any order, and before the accounts' lock.
 */
export const lockEveryClub = sql<void>('SELECT FROM clubs ORDER BY id FOR NO KEY UPDATE');

export const selectMemberships = sql<
  { accountId: string },
  { clubId: string; clubName: string; role: MemberRole }
>(`
  SELECT club_id AS "clubId", name AS "clubName", role
  FROM memberships JOIN clubs ON id = club_id WHERE account_id = $accountId ORDER BY name`);

export const selectSlug = sql<{ clubId: string }, { slug: string }>(
  'SELECT slug FROM clubs WHERE id = $clubId',
);
