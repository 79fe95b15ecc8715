import { omit, pick } from 'es-toolkit';
import type { PlayerCard } from '../../../domain/rules/card';
import { withDefaults } from '../../../domain/rules/rule-set';
import type { Db } from '../../../platform/database/database';
import { columnsOf, queryPrepared } from '../../../platform/database/prepared';
import { found } from '../../../platform/http/problem';
import type { NameOf } from '../../players/player-names';
import { IS_UNPLAYED } from '../../tournaments/play/play.queries';
import { Tournament } from '../../tournaments/tournament.entity';
import type { Place } from '../pads/pad';
import type { Pad } from '../pads/pad.entity';
import { PAD_COLUMNS } from './pad-store';

export interface Sitter {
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
export interface Departed {
  cards: PlayerCard[];
  reason: string | null;
}

/** All that a write at one place needs to know. */
export interface TableSnapshot {
  tournament: Tournament;
  place: Place;
  pad: Pad | null;
  isDrawn: boolean;
  /** The last game in which the table has written anything. */
  latestGame: number | null;
  departed: Departed[];
  /** Those seated there, those on its pad, and those asked about: by seat, where drawn. */
  sitters: Sitter[];
  /** Whether the turn asked about has ever been written or undone here. */
  isTurnKnown: boolean;
  /** The id of the pad that a request with the key asked about has changed. */
  keyUsedOn: string | null;
}

export interface Asked {
  playerIds?: string[];
  turnId?: string;
  key?: string;
}

// One statement, since every pad and every turn waits for it while its club is locked.
const VIEW = `
  WITH pad AS (
    SELECT ${PAD_COLUMNS} FROM pads
    WHERE tournament_id = $1 AND game = $2 AND table_number = $3 AND state <> 'void'
  ), concerned AS (
    SELECT unnest($4::uuid[]) AS player_id
    UNION SELECT player_id FROM seats WHERE tournament_id = $1 AND game = $2 AND table_number = $3
    UNION SELECT player_id FROM cards WHERE pad_id = (SELECT id FROM pad)
  ), sitter AS (
    -- Each LIMIT makes a lookup by player. To the planner a new tournament is nearly empty, so it
    -- would join all of its entries with all of its seats.
    SELECT player_id AS "playerId", (SELECT name FROM players WHERE id = player_id),
      e.from_game AS "fromGame", e.last_game AS "lastGame", s.table_number AS "seatedAt", s.seat,
      CASE WHEN c.game + c.games > $2 THEN json_build_object(
        'padId', c.pad_id, 'table', (SELECT table_number FROM pads WHERE id = c.pad_id),
        'isUnplayed', (SELECT ${IS_UNPLAYED} FROM pads WHERE id = c.pad_id)) END AS card
    FROM concerned
    JOIN LATERAL (
      SELECT from_game, last_game FROM entries
      WHERE tournament_id = $1 AND player_id = concerned.player_id LIMIT 1) AS e ON true
    LEFT JOIN LATERAL (
      SELECT table_number, seat FROM seats
      WHERE tournament_id = $1 AND player_id = concerned.player_id AND game = $2 LIMIT 1) AS s ON true
    LEFT JOIN LATERAL (
      SELECT pad_id, game, games FROM cards
      WHERE tournament_id = $1 AND player_id = concerned.player_id AND game <= $2
      ORDER BY game DESC LIMIT 1) AS c ON true
  ), departed AS (
    SELECT r.cards, r.reason FROM pad_revisions r
    WHERE r.tournament_id = $1 AND r.game = $2 AND r.table_number = $3
      AND NOT EXISTS (SELECT FROM pad WHERE NOT ${IS_UNPLAYED})
  ), key_use AS MATERIALIZED (
    -- By the key alone, or a young table's plan reads all of the tournament's revisions.
    SELECT tournament_id, pad_id FROM pad_revisions WHERE request_key = $6
  ), turn_use AS (
    SELECT step->>'turnId' AS turn_id FROM pad_revisions
    WHERE pad_id = (SELECT id FROM pad) OR (tournament_id, game, table_number) = ($1, $2, $3)
    UNION ALL SELECT turn_id FROM forestalled_turns WHERE pad_id = (SELECT id FROM pad)
  )
  SELECT
    (SELECT to_json(pad) FROM pad) AS pad,
    EXISTS (SELECT FROM seats WHERE tournament_id = $1 AND game = $2) AS "isDrawn",
    (SELECT max(game) FROM pads
     WHERE tournament_id = $1 AND table_number = $3 AND state <> 'void'
       AND NOT ${IS_UNPLAYED} AND game <= tournaments.games) AS "latestGame",
    (SELECT pad_id FROM key_use WHERE tournament_id = $1 LIMIT 1) AS "keyUsedOn",
    $5::text IS NOT NULL AND EXISTS (SELECT FROM turn_use WHERE turn_id = $5) AS "isTurnKnown",
    (SELECT coalesce(json_agg(departed), '[]') FROM departed) AS departed,
    (SELECT coalesce(json_agg(sitter ORDER BY seat), '[]') FROM sitter) AS sitters`;

const OF_THE_PLACE = [
  'pad',
  'isDrawn',
  'latestGame',
  'departed',
  'sitters',
  'isTurnKnown',
  'keyUsedOn',
] as const;

type ViewRow = Omit<TableSnapshot, 'tournament' | 'place'> & Tournament;

export async function viewPlace(db: Db, place: Place, asked: Asked = {}): Promise<TableSnapshot> {
  const [row] = await queryPrepared<ViewRow>(
    db,
    `${VIEW}, ${columnsOf(db, Tournament)} FROM tournaments WHERE id = $1`,
    [place.tournamentId, place.game, place.table, asked.playerIds ?? [], asked.turnId, asked.key],
  );
  const whole = found(row, 'tournament');
  return {
    ...pick(whole, OF_THE_PLACE),
    place,
    tournament: { ...omit(whole, OF_THE_PLACE), rules: withDefaults(whole.rules) },
  };
}

export function sitterOf({ sitters }: TableSnapshot, playerId: string): Sitter | undefined {
  return sitters.find((sitter) => sitter.playerId === playerId);
}

export function namesAt(view: TableSnapshot): NameOf {
  return (playerId) => sitterOf(view, playerId)?.name ?? 'This player';
}
