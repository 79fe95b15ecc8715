import type { Award } from '../../../domain/ranking/prize-list';
import { sql } from '../../../platform/database/sql';

// A prize that has money on it stays on the list. `cash_terms` and `cash_sheets` are only read here.

export const selectClubsPaidPrizes = sql<{ clubId: string }, { prizes: Award[] }>(
  `SELECT terms->'prizes' AS prizes FROM cash_terms WHERE club_id = $clubId`,
);

/** Those of its sheet, or else of the terms that its first money would start a sheet with. */
export const selectPaidPrizes = sql<
  { tournamentId: string },
  { prizes: Award[]; hasSheet: boolean }
>(`
  SELECT coalesce(s.terms->'prizes', c.terms->'prizes', '[]') AS prizes, s.terms IS NOT NULL AS "hasSheet"
  FROM tournaments t LEFT JOIN cash_sheets s ON s.tournament_id = t.id
  LEFT JOIN cash_terms c ON c.club_id = t.club_id AND t.closed_at IS NULL AND NOT t.cancelled
  WHERE t.id = $tournamentId`);
