import type { ReactElement } from 'react';
import { api } from '../api/client';
import type { ProgressDto } from '../api/schema';
import { currentGame } from '../tournament/games-under-way';
import type { TournamentProps } from '../tournament/tournament-props';
import { Action } from '../ui/forms/form';

/** Moves the projector and Seats on to the next game, though pads of this one are still out. */
export function CallGame({
  tournament,
  progress,
}: TournamentProps & { progress: ProgressDto }): ReactElement | null {
  const current = currentGame(progress);
  if (!current || tournament.state === 'closed') return null;
  const [previous, next] = [-1, 1].map((step) =>
    progress.games.find(({ game, drawn }) => drawn && game === current.game + step),
  );
  if (!current.drawn && !next) return null;

  const call = (game: number): Promise<unknown> =>
    api.put('/tournaments/{tournamentId}/called-game', { tournamentId: tournament.id }, { game });
  const mayGoBack = previous?.tables.some(({ state }) => state !== 'finished') && !current.hasBegun;
  return (
    <div className="actions">
      <span role="status">The room is at game {current.game}.</span>
      {next && <Action onClick={() => call(next.game)}>Call game {next.game}</Action>}
      {previous && mayGoBack && (
        <Action look="quiet" onClick={() => call(previous.game)}>
          Back to game {previous.game}
        </Action>
      )}
    </div>
  );
}
