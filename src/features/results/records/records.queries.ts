import type { RecordCard } from '../../../domain/ranking/player-record';
import type { StoredRuleSet } from '../../../domain/rules/rule-set';
import { sql, type Statement } from '../../../platform/database/sql';
import { CARD_IS_COUNTED } from '../../tournaments/play/play.queries';
import type { NightDto, WallGameDto } from './records.dto';

const MOST_ON_A_SIDE = 1000;

/** A guest's game in imported results between clubs, such as a host's in the file that they sent us. */
const IS_OF_ANOTHER_CLUB = `c.pad_id IS NULL
  AND (SELECT guest FROM entries WHERE (tournament_id, player_id) = (t.id, c.player_id))
  AND (SELECT bool_or(club IS NOT NULL) FROM entries WHERE tournament_id = t.id)`;

/** By rules and not by a list of tournaments, which the planner may search again for each card. */
function wallGames(
  reaches: '>=' | '<=',
  order: 'DESC' | 'ASC',
): Statement<{ clubId: string; ruleSets: StoredRuleSet[]; limit: number }, WallGameDto> {
  return sql(`
    SELECT c.player_id AS "playerId", p.name, c.score, t.date, t.id AS "tournamentId",
           t.name AS tournament, c.game
    FROM tournaments t JOIN cards c ON c.tournament_id = t.id JOIN players p ON p.id = c.player_id
    WHERE t.club_id = $clubId AND t.rules = ANY($ruleSets::jsonb[]) AND ${CARD_IS_COUNTED}
      AND c.games = 1 AND c.score ${reaches} $limit AND NOT (${IS_OF_ANOTHER_CLUB})
    ORDER BY c.score ${order}, t.date, c.game, p.search_key
    LIMIT ${MOST_ON_A_SIDE}`);
}

export const selectHighGames = wallGames('>=', 'DESC');
export const selectLowGames = wallGames('<=', 'ASC');

/** The inner LIMIT keeps the planner from scanning other clubs' cards. */
export const selectAnySingleGame = sql<{ clubId: string; ruleSets: StoredRuleSet[] }, object>(`
  SELECT FROM tournaments t CROSS JOIN LATERAL (
    SELECT FROM cards c WHERE c.tournament_id = t.id AND ${CARD_IS_COUNTED} AND c.games = 1 LIMIT 1
  ) AS card
  WHERE t.club_id = $clubId AND t.rules = ANY($ruleSets::jsonb[]) LIMIT 1`);

export interface PlayersTournament extends NightDto {
  rules: StoredRuleSet;
  cards: RecordCard[];
}

/** By date, each with the player's cards that count. */
export const selectPlayersTournaments = sql<{ playerId: string }, PlayersTournament>(`
  SELECT t.id AS "tournamentId", t.name AS tournament, t.date, t.rules,
         json_agg(json_build_object(
           'tournamentId', t.id, 'padId', c.pad_id, 'game', c.game, 'games', c.games,
           'score', c.score, 'points', c.points, 'baluts', c.baluts, 'boxes', c.boxes
         ) ORDER BY c.game) AS cards
  FROM cards c JOIN tournaments t ON t.id = c.tournament_id
  WHERE c.player_id = $playerId AND t.club_id IS NOT NULL AND ${CARD_IS_COUNTED}
  GROUP BY t.id ORDER BY t.date, t.created_at`);
