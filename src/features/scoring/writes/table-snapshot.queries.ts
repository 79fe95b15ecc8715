import type { PlayerCard } from '../../../domain/rules/card';
import { preparedSql } from '../../../platform/database/sql';
import { IS_UNPLAYED } from '../../tournaments/play/play.queries';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { Place } from '../pads/pad';
import type { Pad } from '../pads/pad.entity';

export interface PlayerAtTable {
  playerId: string;
  name: string;
  fromGame: number;
  lastGame: number | null;
  /** The table that the draw gives them in this game. */
  seatedAt: number | null;
  /** Their card in this game, if they have one: on which pad, and at which table. */
  card: { padId: string | null; table: number | null; isUnplayed: boolean | null } | null;
}

/** Cards that lay at a place until their pad was voided or moved. */
export interface RemovedCards {
  cards: PlayerCard[];
  reason: string | null;
}

export interface AtTheTable {
  pad: Pad | null;
  isDrawn: boolean;
  /** The last game in which the table has written anything. */
  latestGame: number | null;
  removed: RemovedCards[];
  /** Those seated there, those on its pad, and those asked about: by seat, where drawn. */
  players: PlayerAtTable[];
  /** Whether the turn asked about has ever been written or undone here. */
  isTurnKnown: boolean;
  /** The id of the pad that a request with the key asked about has changed. */
  keyUsedOn: string | null;
}

export type PadsTournament = Pick<
  Tournament,
  'id' | 'name' | 'rules' | 'games' | 'cuts' | 'closedAt' | 'cancelled' | 'confirmPads'
>;

const AT_THE_PLACE = 'tournament_id = $tournamentId AND game = $game AND table_number = $table';
const OF_THE_PLAYER = 'tournament_id = $tournamentId AND player_id = concerned.player_id';

/** One statement, since every pad and every turn waits for it while its club is locked. */
export const selectTableSnapshot = preparedSql<
  Place & { playerIds: string[]; turnId?: string; key?: string },
  AtTheTable & PadsTournament
>(`
  WITH pad AS (
    SELECT id, tournament_id AS "tournamentId", game, table_number AS "table", revision, state,
      scorer, cards, play, unconfirmed
    FROM pads WHERE ${AT_THE_PLACE} AND state <> 'void'
  ), concerned AS (
    SELECT unnest($playerIds::uuid[]) AS player_id
    UNION SELECT player_id FROM seats WHERE ${AT_THE_PLACE}
    UNION SELECT player_id FROM cards WHERE pad_id = (SELECT id FROM pad)
  ), player AS (
    -- Each LIMIT makes a lookup by player. To the planner a new tournament is nearly empty, so it
    -- would join all of its entries with all of its seats.
    SELECT player_id AS "playerId", (SELECT name FROM players WHERE id = player_id),
      e.from_game AS "fromGame", e.last_game AS "lastGame", s.table_number AS "seatedAt", s.seat,
      CASE WHEN c.game + c.games > $game THEN json_build_object(
        'padId', c.pad_id, 'table', (SELECT table_number FROM pads WHERE id = c.pad_id),
        'isUnplayed', (SELECT ${IS_UNPLAYED} FROM pads WHERE id = c.pad_id)) END AS card
    FROM concerned
    JOIN LATERAL (
      SELECT from_game, last_game FROM entries WHERE ${OF_THE_PLAYER} LIMIT 1) AS e ON true
    LEFT JOIN LATERAL (
      SELECT table_number, seat FROM seats WHERE ${OF_THE_PLAYER} AND game = $game LIMIT 1) AS s ON true
    LEFT JOIN LATERAL (
      SELECT pad_id, game, games FROM cards WHERE ${OF_THE_PLAYER} AND game <= $game
      ORDER BY game DESC LIMIT 1) AS c ON true
  ), removed AS (
    SELECT cards, reason FROM pad_revisions
    WHERE ${AT_THE_PLACE} AND NOT EXISTS (SELECT FROM pad WHERE NOT ${IS_UNPLAYED})
  ), key_use AS MATERIALIZED (
    -- By the key alone, or a young table's plan reads all of the tournament's revisions.
    SELECT tournament_id, pad_id FROM pad_revisions WHERE request_key = $key
  ), turn_use AS (
    SELECT step->>'turnId' AS turn_id FROM pad_revisions
    WHERE pad_id = (SELECT id FROM pad) OR (${AT_THE_PLACE})
    UNION ALL SELECT turn_id FROM forestalled_turns WHERE pad_id = (SELECT id FROM pad)
  )
  SELECT id, name, rules, games, cuts, closed_at AS "closedAt", cancelled, confirm_pads AS "confirmPads",
    (SELECT to_json(pad) FROM pad) AS pad,
    EXISTS (SELECT FROM seats WHERE tournament_id = $tournamentId AND game = $game) AS "isDrawn",
    (SELECT max(game) FROM pads
     WHERE tournament_id = $tournamentId AND table_number = $table AND state <> 'void'
       AND NOT ${IS_UNPLAYED} AND game <= tournaments.games) AS "latestGame",
    (SELECT pad_id FROM key_use WHERE tournament_id = $tournamentId LIMIT 1) AS "keyUsedOn",
    $turnId::text IS NOT NULL AND EXISTS (SELECT FROM turn_use WHERE turn_id = $turnId) AS "isTurnKnown",
    (SELECT coalesce(json_agg(removed), '[]') FROM removed) AS removed,
    (SELECT coalesce(json_agg(player ORDER BY seat), '[]') FROM player) AS players
  FROM tournaments WHERE id = $tournamentId`);
