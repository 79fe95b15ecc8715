import { sql } from '../../../platform/database/sql';
import type { Person } from '../../clubs/log/person';
import type { NameHolderDto } from '../roster.dto';

/** Everybody who has written in the club's log, under each name that they did so. */
export const selectAuthors = sql<{ clubId: string }, Person>(`
  SELECT DISTINCT by_account_id AS "accountId", by_name AS name
  FROM log_entries WHERE club_id = $clubId
  UNION SELECT (parameters->'member'->>'accountId')::uuid, parameters->'member'->>'name'
  FROM log_entries WHERE club_id = $clubId AND parameters ? 'member'`);

export const selectNamedThings = sql<{ clubId: string }, NameHolderDto>(`
  SELECT 'tournament' AS kind, name FROM tournaments WHERE club_id = $clubId
  UNION SELECT 'trophy', trophy FROM tournaments WHERE club_id = $clubId AND trophy IS NOT NULL
  UNION SELECT 'season', name FROM seasons WHERE club_id = $clubId
  UNION SELECT 'rule-set', rules->>'name' FROM rule_variations WHERE club_id = $clubId
  UNION SELECT 'rule-set', rules->>'name' FROM tournaments WHERE club_id = $clubId
  UNION SELECT 'club', name FROM clubs WHERE id = $clubId`);

export const selectPadsChangedSince = sql<{ clubId: string; version: number }, { id: string }>(`
  SELECT id FROM pads WHERE (tournament_id, game, table_number) IN (
    SELECT tournament_id, game, table_number FROM log_entries
    WHERE club_id = $clubId AND version > $version
  )`);
