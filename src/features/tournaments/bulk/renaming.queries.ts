import { sql, type Statement } from '../../../platform/database/sql';
import type { NameChange } from '../../clubs/club-store';
import type { Entry } from '../entries/entry.entity';

const OF_THE_CLUB = 'tournament_id IN (SELECT id FROM tournaments WHERE club_id = $clubId)';

/** The teams and visiting clubs of a club's entries, removed ones too. */
export const selectSides = sql<{ clubId: string }, Pick<Entry, 'team' | 'club'>>(`
  SELECT team, club FROM entries WHERE ${OF_THE_CLUB}
  UNION SELECT team, club FROM removed_entries WHERE ${OF_THE_CLUB}`);

function renameSide(side: 'team' | 'club'): Statement<NameChange, never> {
  return sql(`
    WITH entered AS (UPDATE entries SET ${side} = $newName WHERE ${OF_THE_CLUB} AND ${side} = $name)
    UPDATE removed_entries SET ${side} = $newName WHERE ${OF_THE_CLUB} AND ${side} = $name`);
}

export const renameTeamInEntries = renameSide('team');
export const renameVisitingClub = renameSide('club');

export const renameTournamentsRules = sql<NameChange>(`
  UPDATE tournaments SET rules = jsonb_set(rules, '{name}', to_jsonb($newName::text))
  WHERE club_id = $clubId AND rules->>'name' = $name`);
