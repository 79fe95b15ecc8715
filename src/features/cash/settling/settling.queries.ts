import type { CashTerms } from '../../../domain/cash/terms';
import { sql } from '../../../platform/database/sql';
import type { SpotPrize } from '../../tournaments/tournament.entity';

/** Null stands for every tournament of their club. */
export const moveNamedWinners = sql<{ fromId: string; toId: string; tournamentId: string | null }>(`
  UPDATE cash_sheets s SET named_winners = replace(s.named_winners::text, p.id::text, $toId::uuid::text)::jsonb
  FROM players p JOIN tournaments t ON t.club_id = p.club_id
  WHERE p.id = $fromId AND s.tournament_id = t.id AND t.id = coalesce($tournamentId, t.id)
    AND strpos(s.named_winners::text, p.id::text) > 0`);

interface NamingSheet {
  terms: CashTerms;
  spotPrizes: SpotPrize[];
  isNamed: boolean;
}

/** The sheets of the nights at which a player holds a spot prize, or was named for a held one. */
export const selectSheetsNaming = sql<{ playerId: string }, NamingSheet>(`
  SELECT s.terms, t.spot_prizes AS "spotPrizes", strpos(s.named_winners::text, p.id::text) > 0 AS "isNamed"
  FROM players p JOIN tournaments t ON t.club_id = p.club_id JOIN cash_sheets s ON s.tournament_id = t.id
  WHERE p.id = $playerId AND strpos(s.named_winners::text || t.spot_prizes::text, p.id::text) > 0`);
