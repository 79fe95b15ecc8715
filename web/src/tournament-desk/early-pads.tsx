import type { ReactNode } from 'react';
import type { ProgressDto } from '../api/schema';
import { isBegunEarly } from '../tournament/games-under-way';
import { numbered } from '../ui/words';

/** A pad in the wrong game keeps the games before it from being drawn again. */
export function EarlyPads({ progress }: { progress: ProgressDto }): ReactNode {
  return progress.games
    .filter((game) => isBegunEarly(progress, game))
    .map(({ game, tables }) => {
      const early = tables.filter(({ hasBegun }) => hasBegun).map(({ table }) => table);
      return (
        <p key={game} className="notice" role="status">
          Game {game} has begun at {numbered('table', early)}, though no pad of game {game - 1} is
          in. If that is a slip, open the pad under Progress, and move or void it.
        </p>
      );
    });
}
