import { useRead } from '../api/reading';
import { namesOf, type NameOf } from '../ui/words';

/** The names of a tournament's players, with namesakes told apart. */
export function useNames(tournamentId: string): NameOf {
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', { tournamentId });
  return progress ? namesOf(progress.players) : () => '';
}
