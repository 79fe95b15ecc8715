import type { INestApplicationContext } from '@nestjs/common';
import { shuffled, type Random } from '../../domain/chance/random';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { ThrowOffsService } from '../../features/results/prizes/throw-offs.service';
import { ProgressService } from '../../features/results/watching/progress.service';
import type { NewTournamentDto } from '../../features/tournaments/tournaments.dto';

/** Four games for all, and then two at the final table, from nothing. */
export const DEMO_CUP = {
  name: 'The Cup',
  trophy: 'Balut Cup',
  games: 6,
  cuts: [{ afterGame: 4, places: 4, carry: false }],
} satisfies Partial<NewTournamentDto>;

/** Those who are level at the line, if any are, throw off. */
export async function settleDemoCut(
  app: INestApplicationContext,
  access: ClubAccess,
  tournamentId: string,
  random: Random,
): Promise<void> {
  const { cut } = await app.get(ProgressService).ofTournament(access, tournamentId);
  if (!cut?.tied.length) return;
  const playerIds = shuffled(cut.tied, random);
  await app.get(ThrowOffsService).record(access, tournamentId, { playerIds });
}
