import { sql } from '../../../platform/database/sql';
import type { Entry, EntryKey } from '../entries/entry.entity';

// What tournaments ask about play. `cards`, `pads` and `payments` are only read here.

/** Whether card `c` of tournament `t` counts. Those past a shortened tournament's end do not. */
export const CARD_IS_COUNTED = `c.status = 'counted' AND c.game <= t.games`;

/** For a row of `pads`: started, but with no turn written. */
export const IS_UNPLAYED = `(state = 'playing' AND NOT play->'steps' @> '[{"kind": "turn"}]')`;

/** Whether card `c` holds anything: it is imported, or on a pad that has been played on. */
export const IS_PLAYED = `(SELECT ${IS_UNPLAYED} FROM pads WHERE id = c.pad_id) IS NOT TRUE`;

type PackedCard = [
  game: number,
  games: number,
  score: number,
  points: number | null,
  baluts: number | null,
];

interface EntrantWithCards extends Pick<
  Entry,
  'tournamentId' | 'playerId' | 'guest' | 'team' | 'club' | 'categoryIds'
> {
  name: string;
  cards: PackedCard[] | null;
}

/**
 * A row for each entrant, since reading rows is most of what a season's cards cost.
 * OFFSET 0 keeps the planner from scanning other clubs' rows, whatever its statistics say.
 */
export const selectCountedCards = sql<{ tournamentIds: string[] }, EntrantWithCards>(`
  SELECT t.id AS "tournamentId", e.player_id AS "playerId", p.name, e.guest, e.team, e.club,
    to_json(e.category_ids) AS "categoryIds", (
    SELECT json_agg(ARRAY[c.game, c.games, c.score, c.points, c.baluts]) FROM cards c
    WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id) AND ${CARD_IS_COUNTED}
  ) AS cards
  FROM tournaments t
  CROSS JOIN LATERAL (SELECT * FROM entries WHERE tournament_id = t.id OFFSET 0) AS e
  CROSS JOIN LATERAL (SELECT * FROM players WHERE id = e.player_id OFFSET 0) AS p
  WHERE t.id = ANY($tournamentIds) ORDER BY p.search_key, p.id`);

/** Whether they count or not. A subquery, so that the planner never scans other clubs' cards. */
const CARDS_IN_ALL =
  'coalesce(sum((SELECT count(*) FROM cards WHERE tournament_id = t.id)), 0)::int';

export const selectCardCount = sql<{ tournamentIds: string[] }, { cards: number }>(
  `SELECT ${CARDS_IN_ALL} AS cards FROM unnest($tournamentIds::uuid[]) AS t (id)`,
);

export const selectClubSize = sql<{ clubId: string }, { tournaments: number; cards: number }>(`
  SELECT count(*) AS tournaments, ${CARDS_IN_ALL} AS cards FROM tournaments t WHERE club_id = $clubId`);

export const selectSeasonSize = sql<{ seasonId: string }, { name: string; cards: number }>(`
  SELECT name, (SELECT ${CARDS_IN_ALL} FROM tournaments t WHERE season_id = $seasonId) AS cards
  FROM seasons WHERE id = $seasonId`);

/** The most games that any one card stands for. Null where the tournament has no card. */
export const selectLongestCard = sql<{ tournamentId: string }, { games: number | null }>(
  'SELECT max(games) AS games FROM cards WHERE tournament_id = $tournamentId',
);

export const selectCardsOfEntry = sql<
  EntryKey,
  { game: number; status: string; padId: string | null }
>(`
  SELECT game, status, pad_id AS "padId" FROM cards
  WHERE tournament_id = $tournamentId AND player_id = $playerId`);

export interface StateOfPlay {
  id: string;
  entries: number;
  signUps: number;
  isDrawn: boolean;
  /** It has a card, other than on a pad with no turn. */
  isPlayed: boolean;
  hasPayments: boolean;
}

export const selectStatesOfPlay = sql<{ tournamentIds: string[] }, StateOfPlay>(`
  SELECT id, (SELECT count(*) FROM entries WHERE tournament_id = t.id) AS entries,
    (SELECT count(*) FROM sign_ups WHERE tournament_id = t.id AND dropped_at IS NULL) AS "signUps",
    EXISTS (SELECT FROM seats WHERE tournament_id = t.id) AS "isDrawn",
    EXISTS (SELECT FROM payments WHERE tournament_id = t.id AND amount > 0) AS "hasPayments",
    EXISTS (SELECT FROM cards c WHERE c.tournament_id = t.id AND ${IS_PLAYED}) AS "isPlayed"
  FROM unnest($tournamentIds::uuid[]) AS t (id)`);

export interface PadSeating {
  game: number;
  table: number;
  playerIds: string[];
  absentIds: string[];
  isUnplayed: boolean;
  isFinished: boolean;
}

/** Who is on each pad of one game, or with null of all, whether or not it was drawn. */
export const selectPadSeating = sql<{ tournamentId: string; game: number | null }, PadSeating>(`
  SELECT game, table_number AS "table", jsonb_path_query_array(cards, '$[*].playerId') AS "playerIds",
    jsonb_path_query_array(cards, '$[*] ? (@.kind == "absent").playerId') AS "absentIds",
    ${IS_UNPLAYED} AS "isUnplayed", state = 'finished' AS "isFinished"
  FROM pads WHERE tournament_id = $tournamentId AND game = coalesce($game, game) AND state <> 'void'
  ORDER BY game, table_number`);

export interface MissingCard {
  playerId: string;
  name: string;
  game: number;
  /** Where their pad lies, or else where they are seated. */
  table: number | null;
  /** Of the pad at that table. */
  padState: 'playing' | 'finished' | null;
  isOnPad: boolean;
  /** Whether anybody has a card or a seat in that game. */
  isGameKnown: boolean;
}

export const selectMissingCards = sql<{ id: string; games: number }, MissingCard>(`
  SELECT p.id AS "playerId", p.name, due.game,
    coalesce(own.table_number, s.table_number) AS "table",
    coalesce(own.state, seated.state) AS "padState", own.id IS NOT NULL AS "isOnPad",
    due.game IN (SELECT game FROM cards WHERE tournament_id = $id
                 UNION SELECT game FROM seats WHERE tournament_id = $id) AS "isGameKnown"
  FROM entries e
  JOIN players p ON p.id = e.player_id
  CROSS JOIN generate_series(e.from_game, least(e.last_game, $games::int)) AS due (game)
  LEFT JOIN cards card ON (card.tournament_id, card.player_id, card.game) = ($id, p.id, due.game)
  LEFT JOIN pads own ON own.id = card.pad_id
  LEFT JOIN seats s ON (s.tournament_id, s.player_id, s.game) = ($id, p.id, due.game)
  LEFT JOIN pads seated ON seated.state <> 'void'
    AND (seated.tournament_id, seated.game, seated.table_number) = ($id, due.game, s.table_number)
  WHERE e.tournament_id = $id AND NOT EXISTS (
    SELECT FROM cards c
    WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id)
      AND due.game BETWEEN c.game AND c.game + c.games - 1 AND c.status <> 'pending'
  )
  ORDER BY due.game, "table", p.search_key`);
