import type { ReactNode } from 'react';
import { useRead } from '../../api/reading';

/** For a form that changes a pad: says so, if the next game was seated by its figures and can still be drawn again. */
export function SwissNotice({
  tournamentId,
  game,
}: {
  tournamentId: string;
  game: number;
}): ReactNode {
  const { data: draw } = useRead('/tournaments/{tournamentId}/draw', { tournamentId });
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', { tournamentId });
  const seated = progress?.games.findLast(({ drawn }) => drawn);
  if (draw?.method !== 'swiss' || !seated || seated.game <= game || seated.hasBegun) return null;
  return (
    <p className="notice">
      Game {seated.game} was drawn by the standings. Its seats stay as they are, unless a secretary
      draws it again.
    </p>
  );
}
