import type { INestApplicationContext } from '@nestjs/common';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { AdjustmentsService } from '../../features/results/adjustments/adjustments.service';
import { StandingsService } from '../../features/results/standings/standings.service';

/** It costs the fourth player of a closed night. */
export async function giveDemoPenalty(
  app: INestApplicationContext,
  access: ClubAccess,
  tournamentId: string,
): Promise<void> {
  const { standings } = await app.get(StandingsService).ofTournament(access, tournamentId);
  await app.get(AdjustmentsService).give(access, tournamentId, {
    playerId: standings[3]!.playerId,
    amount: -10,
    reason: 'A fourth throw in game 2',
    game: 2,
  });
}
