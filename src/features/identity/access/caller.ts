import type { HelperRole } from './roles';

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
}

export interface ViewLinkCaller extends Credentialled {
  kind: 'view';
  clubId: string;
}

export interface SignUpLinkCaller extends Credentialled {
  kind: 'sign-up';
  clubId: string;
  tournamentId: string;
}

export interface TableLinkCaller extends Credentialled {
  kind: 'table';
  clubId: string;
  tournamentId: string;
  table: number;
  readOnly: boolean;
}

export interface HelperCaller extends Credentialled {
  kind: 'helper';
  clubId: string;
  tournamentId: string;
  name: string;
  helperRole: HelperRole;
  /** While the tournament is closed. */
  readOnly: boolean;
}

/** Whoever a request's bearer token stands for. */
export type Caller =
  AccountCaller | ViewLinkCaller | SignUpLinkCaller | TableLinkCaller | HelperCaller;

export function hasExpired({ expiresAt }: Caller): boolean {
  return Date.parse(expiresAt) <= Date.now();
}
