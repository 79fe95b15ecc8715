import type { INestApplicationContext } from '@nestjs/common';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { PlayersService } from '../../features/players/players.service';

/** Members who played last season, and have since moved away. */
export const LEAVERS = ['Noor Haddad', 'Piet Verhoef'];

export async function markLeavers(
  app: INestApplicationContext,
  access: ClubAccess,
  leavers: { playerId: string }[],
): Promise<void> {
  const playerIds = leavers.map(({ playerId }) => playerId);
  await app.get(PlayersService).mark(access, { playerIds, left: true });
}
