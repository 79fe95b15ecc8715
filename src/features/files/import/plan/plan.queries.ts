import type { Result } from '../../../../domain/ranking/result';
import { sql } from '../../../../platform/database/sql';
import type { Entry, EntryKey } from '../../../tournaments/entries/entry.entity';
import { IS_PLAYED } from '../../../tournaments/play/play.queries';

export interface HeldCard extends Result {
  status: string;
  game: number;
  games: number;
  /** Null for one that is on a pad. */
  importId: string | null;
}

export const selectEntrantsWithCards = sql<
  { tournamentIds: string[] },
  EntryKey & Pick<Entry, 'team' | 'club' | 'guest' | 'lastGame'> & { cards: HeldCard[] }
>(`
  SELECT e.tournament_id AS "tournamentId", e.player_id AS "playerId", e.team, e.club, e.guest,
    e.last_game AS "lastGame", (
    SELECT coalesce(json_agg(card), '[]') FROM (
      SELECT status, game, games, score, points, import_id AS "importId" FROM cards c
      WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id) AND ${IS_PLAYED}
    ) AS card
  ) AS cards FROM entries e WHERE e.tournament_id = ANY($tournamentIds)`);

/** Of those who have been entered for any. */
export const selectClubsPlayedFor = sql<
  { playerIds: string[] },
  { playerId: string; clubs: string[] }
>(`
  SELECT player_id AS "playerId", array_agg(DISTINCT club) AS clubs FROM entries
  WHERE player_id = ANY($playerIds) AND club IS NOT NULL GROUP BY player_id`);

export type DatedCard = Pick<HeldCard, 'game' | 'games' | 'score'>;

export const selectDatedCards = sql<
  { playerIds: string[]; dates: string[] },
  { playerId: string; date: string; cards: DatedCard[] }
>(`
  SELECT c.player_id AS "playerId", to_char(t.date, 'YYYY-MM-DD') AS date,
    json_agg(json_build_object('game', c.game, 'games', c.games, 'score', c.score)) AS cards
  FROM entries e JOIN tournaments t ON t.id = e.tournament_id
  JOIN cards c ON (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id)
  WHERE e.player_id = ANY($playerIds) AND t.date = ANY($dates) AND t.club_id IS NOT NULL
    AND ${IS_PLAYED}
  GROUP BY c.player_id, t.date`);

/** The days on which a player's night came to this score. */
export const selectDatesOfTotal = sql<{ playerId: string; score: number }, { date: string }>(`
  SELECT to_char(date, 'YYYY-MM-DD') AS date FROM tournaments WHERE club_id IS NOT NULL AND id IN (
    SELECT tournament_id FROM cards WHERE player_id = $playerId AND status = 'counted'
    GROUP BY tournament_id HAVING sum(score) = $score)`);
