import type { Result } from '../../../../domain/ranking/result';
import { sql } from '../../../../platform/database/sql';
import type { EntryKey } from '../../../tournaments/entries/entry.entity';
import { IS_PLAYED } from '../../../tournaments/play/play.queries';

export interface HeldCard extends Result {
  status: string;
  game: number;
  games: number;
}

export const selectEntrantsWithCards = sql<
  { tournamentIds: string[] },
  EntryKey & { team: string | null; cards: HeldCard[] }
>(`
  SELECT e.tournament_id AS "tournamentId", e.player_id AS "playerId", e.team, (
    SELECT coalesce(json_agg(card), '[]') FROM (
      SELECT status, game, games, score, points FROM cards c
      WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id) AND ${IS_PLAYED}
    ) AS card
  ) AS cards FROM entries e WHERE e.tournament_id = ANY($tournamentIds)`);
