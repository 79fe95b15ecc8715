import { useRead } from '../api/reading';

/** The last game that has a pad, or 0. */
export function useLatestGame(tournamentId: string): number {
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', { tournamentId });
  const latest = progress?.games.findLast(({ tables }) =>
    tables.some(({ state }) => state !== 'waiting'),
  );
  return latest?.game ?? 0;
}
