import { sql } from '../../../platform/database/sql';
import { CARD_IS_COUNTED } from '../../tournaments/play/play.queries';

export interface CareerCards {
  tournamentId: string;
  /** By game. */
  cards: [
    game: number,
    games: number,
    score: number,
    points: number | null,
    padId: string | null,
  ][];
}

export const selectCareerCards = sql<{ playerId: string }, CareerCards>(`
  SELECT t.id AS "tournamentId",
    json_agg(json_build_array(c.game, c.games, c.score, c.points, c.pad_id) ORDER BY c.game) AS cards
  FROM cards c JOIN tournaments t ON t.id = c.tournament_id
  WHERE c.player_id = $playerId AND ${CARD_IS_COUNTED} GROUP BY t.id`);

/** Sorted first, so that only the latest tournaments are searched for a card. */
export const selectLastPlayed = sql<{ clubId: string }, { id: string }>(`
  SELECT t.id FROM (
    SELECT id, games, date, created_at, away FROM tournaments
    WHERE club_id = $clubId AND closed_at IS NOT NULL
    ORDER BY date DESC, created_at DESC, id DESC OFFSET 0
  ) AS t
  WHERE away->'placings' <> '[]'
    OR EXISTS (SELECT FROM cards c WHERE c.tournament_id = t.id AND ${CARD_IS_COUNTED} OFFSET 0)
  ORDER BY date DESC, created_at DESC, id DESC LIMIT 1`);

/** The latest that has begun, and in whose Shield a member has a card. */
export const selectLatestSeason = sql<{ clubId: string; today: string }, { id: string }>(`
  SELECT s.id FROM (
    SELECT id, starts_on, ends_on FROM seasons WHERE club_id = $clubId AND starts_on <= $today
    ORDER BY starts_on DESC, ends_on DESC, id OFFSET 0
  ) AS s
  WHERE EXISTS (
    SELECT FROM tournaments t CROSS JOIN LATERAL (
      SELECT FROM entries e JOIN cards c USING (tournament_id, player_id)
      WHERE e.tournament_id = t.id AND NOT e.guest AND ${CARD_IS_COUNTED} LIMIT 1
    ) AS card
    WHERE t.season_id = s.id AND t.counts_for_shield AND t.closed_at IS NOT NULL OFFSET 0
  )
  ORDER BY starts_on DESC, ends_on DESC, id LIMIT 1`);
