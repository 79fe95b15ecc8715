import { sql } from '../../../platform/database/sql';
import type { LatestTeamChangeDto } from './teams.dto';

export interface LoggedStep extends LatestTeamChangeDto {
  version: number;
  action: 'teams.changed' | 'teams.undone' | 'seating.drawn';
}

/** The latest first. An index has just these actions. */
export const selectTeamSteps = sql<{ clubId: string; id: string }, LoggedStep>(`
  SELECT version, action, by_name AS "by", parameters->>'changeId' AS "changeId", parameters->>'how' AS how
  FROM log_entries
  WHERE club_id = $clubId AND tournament_id = $id
    AND action IN ('teams.changed', 'teams.undone', 'seating.drawn')
  ORDER BY version DESC LIMIT 500`);
