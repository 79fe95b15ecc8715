import { Any, ArrayContains } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { Caller } from '../access/caller';
import { may, type MemberRole } from '../access/roles';
import { Account } from '../accounts/account.entity';
import { lockAccounts, selectMemberships } from '../accounts/accounts.queries';
import { Credential } from './credential.entity';
import type { EndingLinksDto } from './link.dto';
import { issueTokens, revokeTokens, type Grant, type Issued } from './tokens';

export interface Roles {
  isAdmin: boolean;
  /** By club id. */
  roles: Record<string, MemberRole>;
}

/** Issues links that last no longer than the caller's right to make them. A command has no caller. */
export async function issueLinks(
  db: Db,
  caller: Caller | null,
  grants: Grant[],
): Promise<Issued[]> {
  if (caller?.kind !== 'session') return issueTokens(db, grants);
  // The end of an administrator's role raises no club's version, so the caller may be out of date.
  await lockAccounts(db);
  const roles = await loadRoles(db, caller.accountId);
  if (!grants.every((grant) => mayIssue(roles, grant))) {
    throw Problem.forbidden('Your role has just ended, so no link was made.');
  }
  return issueTokens(
    db,
    grants.map((grant) => ({ ...grant, issuedBy: [caller.accountId] })),
  );
}

export async function issueLink(db: Db, caller: Caller | null, grant: Grant): Promise<Issued> {
  return (await issueLinks(db, caller, [grant]))[0]!;
}

/** Follows every loss of a role, under its clubs' locks: ends the links that it allowed. */
export async function endLinksBeyondRole(db: Db, accountId: string): Promise<void> {
  await lockAccounts(db);
  const links = await linksBeyond(db, accountId, await loadRoles(db, accountId));
  await revokeTokens(db, { id: Any(links.map(({ id }) => id)) });
}

/** Counts the working links that would end, if the account had only these roles. */
export async function countLinksBeyond(
  db: Db,
  accountId: string,
  roles: Roles,
): Promise<EndingLinksDto> {
  const now = new Date();
  const links = (await linksBeyond(db, accountId, roles)).filter(
    ({ expiresAt }) => expiresAt > now,
  );
  const count = (kind: Credential['kind']): number =>
    links.filter((link) => link.kind === kind).length;
  return {
    invitations: count('invitation'),
    // One from release 0.1.0 is stored twice: as it was, and as a copy that can be shown.
    viewLinks: links.filter(({ kind, token }) => kind === 'view' && token).length,
    signUpLinks: count('sign-up'),
    tableLinks: count('table'),
    helperCodes: count('helper'),
    calendarLinks: count('calendar'),
    resetLinks: count('reset'),
  };
}

/** A deleted account has none. */
export async function loadRoles(db: Db, accountId: string): Promise<Roles> {
  const isAdmin = await db.existsBy(Account, { id: accountId, isAdmin: true });
  const memberships = await selectMemberships(db, { accountId });
  return {
    isAdmin,
    roles: Object.fromEntries(memberships.map(({ clubId, role }) => [clubId, role])),
  };
}

async function linksBeyond(db: Db, accountId: string, roles: Roles): Promise<Credential[]> {
  const links = await db.findBy(Credential, [
    { issuedBy: ArrayContains([accountId]) },
    { kind: 'calendar', accountId },
  ]);
  return links.filter((link) => !mayIssue(roles, link));
}

function mayIssue({ isAdmin, roles }: Roles, { kind, clubId }: Grant): boolean {
  if (isAdmin) return true;
  const role = clubId ? roles[clubId] : undefined;
  return role !== undefined && may(role, kind === 'calendar' ? 'take-part' : 'run');
}
