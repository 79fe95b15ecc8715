import { sql } from '../../../platform/database/sql';
import type { LogRange } from '../../clubs/log/log.queries';
import type { Person } from '../../clubs/log/person';
import type { NameHolderDto } from '../roster.dto';

/** Everybody in this part of the club's log, under each name that they have there. */
export const selectPeopleInLog = sql<LogRange, Person>(`
  SELECT DISTINCT person.* FROM (
    SELECT DISTINCT by_account_id, by_name, parameters->'member' AS member FROM log_entries
    WHERE club_id = $clubId AND version > $after AND version <= $upTo
  ) AS entry, LATERAL (
    VALUES (by_account_id, by_name), ((member->>'accountId')::uuid, member->>'name')
  ) AS person ("accountId", name)
  WHERE name IS NOT NULL`);

export const selectNamedThings = sql<{ clubId: string }, NameHolderDto>(`
  SELECT 'tournament' AS kind, name FROM tournaments WHERE club_id = $clubId
  UNION SELECT 'venue', venue FROM tournaments WHERE club_id = $clubId AND venue IS NOT NULL
  UNION SELECT 'trophy', trophy FROM tournaments WHERE club_id = $clubId AND trophy IS NOT NULL
  UNION SELECT 'trophy', trophy FROM past_winners WHERE club_id = $clubId AND trophy IS NOT NULL
  UNION SELECT 'past-winner', name FROM past_winners WHERE club_id = $clubId AND player_id IS NULL
  UNION SELECT 'season', name FROM seasons WHERE club_id = $clubId
  UNION SELECT 'rule-set', rules->>'name' FROM rule_variations WHERE club_id = $clubId
  UNION SELECT 'rule-set', rules->>'name' FROM tournaments WHERE club_id = $clubId
  UNION SELECT 'club', name FROM clubs WHERE id = $clubId`);

export const selectPadsChangedSince = sql<{ clubId: string; version: number }, { id: string }>(`
  SELECT id FROM pads WHERE (tournament_id, game, table_number) IN (
    SELECT tournament_id, game, table_number FROM log_entries
    WHERE club_id = $clubId AND version > $version
  )`);
