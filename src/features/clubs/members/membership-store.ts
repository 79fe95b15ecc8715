import { Not } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { MemberRole } from '../../identity/access/roles';
import { endLinksBeyondRole } from '../../identity/credentials/issued-links';
import { Membership } from './membership.entity';

type Member = Pick<Membership, 'clubId' | 'accountId' | 'role'>;

/** Null takes the member out of the club. The links that needed the old role end with it. */
export async function changeRole(db: Db, member: Member, role: MemberRole | null): Promise<void> {
  if (await isLastSecretary(db, member)) {
    throw Problem.conflict(
      'last-secretary',
      'A club needs a secretary. Appoint another one first.',
    );
  }
  const { clubId, accountId } = member;
  if (role) await db.update(Membership, { clubId, accountId }, { role });
  else await db.delete(Membership, { clubId, accountId });
  await endLinksBeyondRole(db, accountId);
}

export async function isLastSecretary(
  db: Db,
  { clubId, accountId, role }: Member,
): Promise<boolean> {
  if (role !== 'secretary') return false;
  return !(await db.existsBy(Membership, { clubId, role, accountId: Not(accountId) }));
}
