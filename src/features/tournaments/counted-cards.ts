import type { CountedCard } from '../../domain/ranking/result';
import type { Db } from '../../platform/database/database';

export interface StoredCard extends CountedCard {
  tournamentId: string;
  name: string;
  guest: boolean;
}

/** SQL: whether card `c` of tournament `t` counts. Those past a shortened night's end do not. */
export const COUNTS = `c.status = 'counted' AND c.game <= t.games`;

/** In order of name, which is then the order of players who are level. */
export function loadCountedCards(db: Db, tournamentIds: string[]): Promise<StoredCard[]> {
  return db.query(
    `SELECT c.tournament_id AS "tournamentId", c.player_id AS "playerId", p.name, e.guest,
            c.game, c.games, c.score, c.points, c.baluts
     FROM cards c
     JOIN tournaments t ON t.id = c.tournament_id
     JOIN entries e ON (e.tournament_id, e.player_id) = (c.tournament_id, c.player_id)
     JOIN players p ON p.id = c.player_id
     WHERE c.tournament_id = ANY($1) AND ${COUNTS}
     ORDER BY p.search_key, p.id`,
    [tournamentIds],
  );
}
