import type { INestApplicationContext } from '@nestjs/common';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { SignUpDeskService } from '../../features/tournaments/sign-ups/sign-up-desk.service';

/** Leaves some to check in: the last of these members, a new guest, and one who has visited before. */
export async function expectAtDoor(
  app: INestApplicationContext,
  access: ClubAccess,
  tournamentId: string,
  members: { playerId: string }[],
): Promise<void> {
  const guests = ['Noor Haddad', 'Ada Quill'].map((name, index) => ({
    name,
    guestOf: members[index]!.playerId,
  }));
  await app.get(SignUpDeskService).addMany(access, tournamentId, [...members, ...guests]);
}
