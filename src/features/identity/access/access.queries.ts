// These read later features' tables, since a path names its club only through something it owns.
import { mapValues } from 'es-toolkit';
import { preparedSql } from '../../../platform/database/sql';
import type { Caller } from './caller';
import type { ScopedClub, ScopeParameter } from './scope';

export interface CallerAndClub {
  caller: Caller | null;
  club: ScopedClub | null;
}

const ownerIn = (table: string, key: string, condition = 'true'): string =>
  `id = (SELECT club_id FROM ${table} WHERE id = ${key}::uuid AND ${condition})`;

/** For each path parameter, the condition on `clubs` that finds the owner of what `key` names. */
export const OWNS: Record<ScopeParameter, (key: string) => string> = {
  slug: (key) => `slug = ${key}`,
  tournamentId: (key) => ownerIn('tournaments', key),
  seasonId: (key) => ownerIn('seasons', key),
  playerId: (key) => ownerIn('players', key, 'merged_into IS NULL'),
  importId: (key) => ownerIn('imports', key),
  ruleSetId: (key) => ownerIn('rule_variations', key),
};

/** A subquery for the ScopedClub that meets the condition. It needs `joinCaller` in its statement. */
export const clubWhere = (condition: string): string => `(
  SELECT to_json(club) FROM (
    SELECT id, slug, name, time_zone AS "timeZone", visibility, results_version AS "resultsVersion",
      (SELECT role FROM memberships
       WHERE (club_id, account_id) = (clubs.id, caller."accountId")) AS "callersRole"
    FROM clubs WHERE ${condition}
  ) AS club)`;

/** Joins the `caller` whose credential `c` meets the condition. OFFSET 0 keeps it a lookup by key. */
export const joinCaller = (condition: string): string => `
  LEFT JOIN LATERAL (
    SELECT c.kind, c.id AS "credentialId", c.expires_at AS "expiresAt",
      c.club_id AS "clubId", c.tournament_id AS "tournamentId", c.table_number AS "table",
      c.read_only AS "readOnly", c.helper_role AS "helperRole",
      a.id AS "accountId", coalesce(a.name, c.helper_name) AS name, a.is_admin AS "isAdmin"
    FROM credentials c LEFT JOIN accounts a ON a.id = c.account_id
    WHERE ${condition} AND c.expires_at > now()
      AND c.kind IN ('session', 'view', 'table', 'helper', 'sign-up')
    OFFSET 0
  ) AS caller ON true`;

/**
 * A row for each `{ tokenHash, key }` in `asked`, in its order. The list is JSON because PostgreSQL
 * would plan the statement again for each length of an array.
 */
export const findCallersAndClubs = mapValues(OWNS, (owns) =>
  preparedSql<{ asked: string }, CallerAndClub>(`
    SELECT to_json(caller) AS caller, ${clubWhere(owns(`(asked->>'key')`))} AS club
    FROM jsonb_array_elements($asked) WITH ORDINALITY AS list (asked, position)
    ${joinCaller(`c.token_hash = asked->>'tokenHash'`)}
    ORDER BY position`),
);
