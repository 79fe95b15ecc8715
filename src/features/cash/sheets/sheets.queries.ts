import type { CashTerms } from '../../../domain/cash/terms';
import type { NamedWinners } from '../../../domain/cash/winners';
import { sql } from '../../../platform/database/sql';
import { CARD_IS_COUNTED } from '../../tournaments/play/play.queries';
import { moneyOf, type Money } from '../payments/payments.queries';
import type { PotFees, TinCount } from './stored-sheet.entity';

export const selectSheetIds = sql<{ clubId: string }, { ids: string[] }>(`
  SELECT to_json(ARRAY(
    SELECT id FROM tournaments JOIN cash_sheets ON tournament_id = id WHERE club_id = $clubId
  )) AS ids`);

export const selectSeasonSheetIds = sql<{ seasonId: string }, { id: string }>(
  'SELECT id FROM tournaments JOIN cash_sheets ON tournament_id = id WHERE season_id = $seasonId',
);

export interface SheetRow extends Money {
  tournamentId: string;
  terms: CashTerms;
  tinCount: TinCount | null;
  potFees: PotFees | null;
  namedWinners: NamedWinners;
}

/**
 * The sheets of the tournaments that the log names after a version. All of them where there is no
 * version, or after a change that names none and may touch any, such as anonymising.
 */
export const selectSheetsChanged = sql<{ clubId: string; since: number | null }, SheetRow>(`
  WITH changes AS (
    SELECT tournament_id, changes_results FROM log_entries WHERE club_id = $clubId AND version > $since
  ), changed AS (
    SELECT tournament_id AS id FROM changes
    UNION SELECT id FROM tournaments WHERE club_id = $clubId
      AND ($since IS NULL OR EXISTS (SELECT FROM changes WHERE tournament_id IS NULL AND changes_results))
  )
  SELECT s.tournament_id AS "tournamentId", s.terms, s.tin_count AS "tinCount",
    s.pot_fees AS "potFees", s.named_winners AS "namedWinners", money.*
  FROM changed JOIN cash_sheets s ON s.tournament_id = changed.id
  CROSS JOIN LATERAL (${moneyOf('s.tournament_id')}) AS money`);

export interface PlayerRow {
  tournamentId: string;
  playerId: string;
  name: string;
  memberNo: string | null;
  hasNamesake: boolean;
  guest: boolean;
  entered: boolean;
  hasPlayed: boolean;
  paid: number | null;
  handedOver: number;
}

/** By name, all who are entered, have a payment, or were named for a prize. Each row is looked up by its key. */
export const selectSheetPlayers = sql<{ tournamentIds: string[] }, PlayerRow>(`
  SELECT t.id AS "tournamentId", p.id AS "playerId", p.name, p.member_no AS "memberNo",
    count(*) OVER (PARTITION BY t.id, p.name_key) > 1 AS "hasNamesake",
    coalesce(own.guest, p.guest) AS guest, own.guest IS NOT NULL AS entered, own.paid,
    coalesce(own.handed, 0) AS "handedOver",
    (SELECT true FROM cards c WHERE (c.tournament_id, c.player_id) = (t.id, p.id)
       AND ${CARD_IS_COUNTED} LIMIT 1) IS NOT NULL AS "hasPlayed"
  FROM tournaments t
  CROSS JOIN LATERAL (
    SELECT player_id, bool_or(guest) AS guest, max(amount) FILTER (WHERE kind = 'fee') AS paid,
      max(amount) FILTER (WHERE kind = 'prize') AS handed
    FROM (
      SELECT player_id, guest, NULL AS kind, NULL::bigint AS amount FROM entries WHERE tournament_id = t.id
      UNION ALL SELECT player_id, NULL, kind, amount FROM payments WHERE tournament_id = t.id
      UNION ALL SELECT (jsonb_path_query(t.spot_prizes, '$[*].playerIds[*]') #>> '{}')::uuid, NULL, NULL, NULL
      UNION ALL SELECT (jsonb_path_query(named_winners, '$.*[*]') #>> '{}')::uuid, NULL, NULL, NULL
        FROM cash_sheets WHERE tournament_id = t.id
    ) AS mentions GROUP BY player_id
  ) AS own
  CROSS JOIN LATERAL (SELECT * FROM players WHERE id = own.player_id OFFSET 0) AS p
  WHERE t.id = ANY($tournamentIds) ORDER BY p.search_key, p.member_no, p.id`);
