import type { INestApplicationContext } from '@nestjs/common';
import { InvitationsService } from '../../features/clubs/members/invitations.service';
import type { ClubAccess } from '../../features/identity/access/club-access';

/** The club is about to have a second secretary. */
export async function inviteSuccessor(
  app: INestApplicationContext,
  access: ClubAccess,
  playerId: string,
): Promise<void> {
  await app.get(InvitationsService).create(access, { role: 'secretary', playerId });
}
