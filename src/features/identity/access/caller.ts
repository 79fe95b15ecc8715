import type { MemberRole } from './roles';

interface Credentialled {
  credentialId: string;
  /** In ISO 8601. */
  expiresAt: string;
}

export interface AccountCaller extends Credentialled {
  kind: 'session';
  accountId: string;
  name: string;
  isAdmin: boolean;
  /** By club id. */
  roles: Record<string, MemberRole>;
}

export interface ViewLinkCaller extends Credentialled {
  kind: 'view';
  clubId: string;
}

export interface TableLinkCaller extends Credentialled {
  kind: 'table';
  clubId: string;
  tournamentId: string;
  table: number;
  readOnly: boolean;
}

/** Whoever a request's bearer token stands for. */
export type Caller = AccountCaller | ViewLinkCaller | TableLinkCaller;

/** SQL for the Caller of each credential `c` that meets the condition, with its hash as `key`. */
export function callersSql(condition: string): string {
  return `
    SELECT c.token_hash AS key, c.kind, c.id AS "credentialId", c.expires_at AS "expiresAt",
      c.club_id AS "clubId", c.tournament_id AS "tournamentId", c.table_number AS "table",
      c.read_only AS "readOnly", a.id AS "accountId", a.name, a.is_admin AS "isAdmin",
      (SELECT coalesce(json_object_agg(club_id, role), '{}')
       FROM memberships WHERE account_id = a.id) AS roles
    FROM credentials c LEFT JOIN accounts a ON a.id = c.account_id
    WHERE ${condition} AND c.expires_at > now()
      AND c.kind IN ('session', 'view', 'table')`;
}

export function hasExpired({ expiresAt }: Caller): boolean {
  return Date.parse(expiresAt) <= Date.now();
}
