import type { StoredRuleSet } from '../../domain/rules/rule-set';
import { sql } from '../../platform/database/sql';
import type { Tournament } from './tournament.entity';

/** For each season whose Shield adds games up, the different rules of the tournaments that count. */
export const selectShieldRules = sql<
  { seasonIds: string[] },
  { seasonId: string; name: string; ruleSets: StoredRuleSet[] }
>(`
  SELECT s.id AS "seasonId", s.name, jsonb_agg(DISTINCT t.rules) AS "ruleSets"
  FROM seasons s JOIN tournaments t ON t.season_id = s.id
  WHERE s.id = ANY($seasonIds) AND s.shield->>'method' <> 'placings' AND t.counts_for_shield
    AND NOT t.cancelled
  GROUP BY s.id`);

export const selectRulesInUse = sql<{ clubId: string }, { rules: StoredRuleSet }>(
  'SELECT DISTINCT rules FROM tournaments WHERE club_id = $clubId',
);

export const selectTournamentsUnder = sql<
  { clubId: string; ruleSetId: string },
  Pick<Tournament, 'id' | 'name' | 'seasonId'>
>(`
  SELECT id, name, season_id AS "seasonId" FROM tournaments
  WHERE club_id = $clubId AND rules->>'id' = $ruleSetId`);

export const takeTournamentsOutOfClub = sql<{ tournamentIds: string[] }>(
  'UPDATE tournaments SET club_id = NULL, season_id = NULL WHERE id = ANY($tournamentIds)',
);
