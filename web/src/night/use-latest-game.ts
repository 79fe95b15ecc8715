import { useRead } from '../api/reading';

/** The last game that has begun, or 0. */
export function useLatestGame(tournamentId: string): number {
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', { tournamentId });
  return progress?.games.findLast(({ hasBegun }) => hasBegun)?.game ?? 0;
}
