import type { INestApplicationContext } from '@nestjs/common';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { SignUpsService } from '../../features/tournaments/sign-ups/sign-ups.service';
import { TournamentsService } from '../../features/tournaments/tournaments.service';

/** Fills a coming night past its places, with a guest and one who has dropped out. Some have yet to sign. */
export async function signUpMembers(
  app: INestApplicationContext,
  access: ClubAccess,
  tournamentId: string,
  members: { playerId: string }[],
): Promise<void> {
  const signUps = app.get(SignUpsService);
  await app.get(TournamentsService).edit(access, tournamentId, { capacity: 12 });
  for (const [index, { playerId }] of members.slice(2, 16).entries()) {
    await signUps.signUp(access, tournamentId, playerId);
    if (index === 3)
      await signUps.addGuest(access, tournamentId, { name: 'Carla Ruiz', guestOf: playerId });
  }
  await signUps.dropPlayer(access, tournamentId, members[8]!.playerId);
}
