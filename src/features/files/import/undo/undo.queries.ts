import { sql } from '../../../../platform/database/sql';
import type { Action } from '../../../clubs/log/actions';
import { CORRECTED_BY_HAND } from '../../../scoring/cards/imported-cards';
import type { EntryKey } from '../../../tournaments/entries/entry.entity';

export interface LoggedEdit {
  action: Action;
  tournamentId: string | null;
  playerIds: string[];
  fields: string[];
}

export const selectEditsSince = sql<
  { clubId: string; version: number; actions: Action[] },
  LoggedEdit
>(`
  SELECT action, tournament_id AS "tournamentId", player_ids AS "playerIds",
    ARRAY(SELECT jsonb_object_keys(details) WHERE jsonb_typeof(details) = 'object') AS fields
  FROM log_entries WHERE club_id = $clubId AND version > $version AND action = ANY($actions)`);

/** A tournament that an import made or filled, as it is now. */
export interface TournamentNow {
  id: string;
  games: number;
  seasonId: string | null;
  isOpen: boolean;
  /** Of the cards that are not the import's. Null where it has none. */
  lastGame: number | null;
  /** Whether it has a pad, a seat, a prize, a cash sheet, a sign-up or an entry that is not the import's. */
  isUsed: boolean;
  readOnlyLinkIds: string[];
}

export const selectTournamentsNow = sql<{ importId: string; ids: string[] }, TournamentNow>(`
  SELECT id, games, season_id AS "seasonId", closed_at IS NULL AS "isOpen",
    (SELECT max(c.game + c.games - 1) FROM cards c
     WHERE tournament_id = t.id AND c.import_id IS DISTINCT FROM $importId) AS "lastGame",
    spot_prizes <> '[]'
      OR id IN (SELECT tournament_id FROM pads WHERE tournament_id = ANY($ids))
      OR id IN (SELECT tournament_id FROM seats WHERE tournament_id = ANY($ids))
      OR id IN (SELECT tournament_id FROM cash_sheets WHERE tournament_id = ANY($ids))
      OR id IN (SELECT tournament_id FROM sign_ups WHERE tournament_id = ANY($ids))
      OR id IN (SELECT tournament_id FROM entries
                WHERE tournament_id = ANY($ids) AND import_id IS DISTINCT FROM $importId) AS "isUsed",
    ARRAY(SELECT link.id FROM credentials link
          WHERE tournament_id = t.id AND read_only) AS "readOnlyLinkIds"
  FROM tournaments t WHERE id = ANY($ids)`);

/** The import's entries in the staying tournaments that have been used, or are `edited` (JSON). */
export const selectKeptEntries = sql<
  { importId: string; stayingIds: string[]; edited: string },
  EntryKey
>(`
  SELECT tournament_id AS "tournamentId", player_id AS "playerId" FROM entries
  WHERE import_id = $importId AND (tournament_id, player_id) IN (
    SELECT tournament_id, player_id FROM cards
    WHERE tournament_id = ANY($stayingIds) AND import_id IS DISTINCT FROM $importId
    UNION SELECT tournament_id, player_id FROM seats WHERE tournament_id = ANY($stayingIds)
    UNION SELECT id, (jsonb_path_query(spot_prizes, '$[*].playerIds[*]') #>> '{}')::uuid
          FROM tournaments WHERE id = ANY($stayingIds)
    UNION SELECT "tournamentId", coalesce(merged_into, id)
          FROM jsonb_to_recordset($edited) AS edited ("tournamentId" uuid, "playerId" uuid)
          JOIN players ON id = "playerId")`);

export const selectCardsUndone = sql<
  { importId: string; stayingIds: string[] },
  { removed: number; kept: number }
>(`
  SELECT (SELECT count(*) FROM cards WHERE import_id = $importId AND status = 'counted') AS removed,
    (SELECT count(*) FROM cards
     WHERE import_id = '${CORRECTED_BY_HAND}' AND tournament_id = ANY($stayingIds)) AS kept`);

export interface KeptPlayer {
  id: string;
  isMergedAway: boolean;
}

/** The import's players who are linked, merged, anonymised, signed up, entered, on a cash sheet, past winners, placed away or in `usedIds`. */
export const selectKeptPlayers = sql<{ importId: string; usedIds: string[] }, KeptPlayer>(`
  SELECT id, merged_into IS NOT NULL AS "isMergedAway" FROM players p WHERE import_id = $importId AND (
    id = ANY($usedIds) OR account_id IS NOT NULL OR merged_into IS NOT NULL OR anonymised
    OR id IN (SELECT merged_into FROM players WHERE merged_into IS NOT NULL)
    OR EXISTS (SELECT FROM sign_ups WHERE player_id = p.id)
    OR EXISTS (SELECT FROM payments WHERE player_id = p.id)
    OR EXISTS (SELECT FROM past_winners WHERE player_id = p.id)
    OR (club_id, id::text) IN (
      SELECT club_id, jsonb_path_query(away, '$.placings[*].playerId') #>> '{}' FROM tournaments
      WHERE away IS NOT NULL)
    OR EXISTS (SELECT FROM entries WHERE player_id = p.id AND import_id IS DISTINCT FROM $importId))`);

/** Those that the club still has, and whether only a number tells each from a namesake who stays. */
export const selectFilledPlayers = sql<
  { importId: string; clubId: string; filledIds: string[]; keptIds: string[] },
  { id: string; needsNumber: boolean }
>(`
  SELECT id, name_key IN (
    SELECT name_key FROM players
    WHERE club_id = $clubId AND member_no IS NULL AND merged_into IS NULL
      AND (import_id IS DISTINCT FROM $importId OR id = ANY($keptIds))
  ) AS "needsNumber" FROM players WHERE id = ANY($filledIds)`);
