import { queries } from '../api/reading';
import type { TournamentDto } from '../api/schema';
import { useClub } from '../club/club-frame';

/**
 * Whether to make a read that a helper's code opens only while the night is open. It is asked before
 * each read, since the rereading after a close begins before the page is redrawn.
 */
export function useMayReadDesk(tournamentId: string): () => boolean {
  const { mayRun } = useClub();
  const key = ['/tournaments/{tournamentId}', { tournamentId }];
  return () => mayRun || queries.getQueryData<TournamentDto>(key)?.state === 'open';
}
