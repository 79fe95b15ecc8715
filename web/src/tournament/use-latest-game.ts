import { useRead } from '../api/reading';
import { latestBegun } from './games-under-way';

/** The last game that has begun, or 0. */
export function useLatestGame(tournamentId: string): number {
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', { tournamentId });
  return progress ? latestBegun(progress) : 0;
}
