import { preparedSql, sql } from '../../../platform/database/sql';
import type { LogEntry } from './log-entry.entity';

/** Each change sends its club's id here when it commits. The log says what it was. */
export const CHANGES_CHANNEL = 'changes';

type NewEntry = Omit<LogEntry, 'version' | 'at' | 'summary'>;

/** Raises the club's versions, which outdates cached answers, and wakes those who are watching. */
export const appendLogEntry = preparedSql<NewEntry>(`
  WITH raised AS (
    UPDATE clubs SET version = version + 1,
      results_version = results_version + $changesResults::boolean::int
    WHERE id = $clubId RETURNING version
  )
  INSERT INTO log_entries (club_id, version, by_account_id, by_name, action, parameters,
                           tournament_id, game, table_number, player_ids, details, changes_results)
  SELECT $clubId, version, $byAccountId, $byName, $action, $parameters,
         $tournamentId, $game, $tableNumber, $playerIds, $details, $changesResults
  FROM raised
  RETURNING pg_notify('${CHANGES_CHANNEL}', club_id::text)`);

export interface LogRange {
  clubId: string;
  after: number;
  upTo: number;
}

type LoggedText = Pick<
  LogEntry,
  'byAccountId' | 'byName' | 'action' | 'parameters' | 'summary' | 'details'
>;

/** Entries that say the same come as one row, since most of a log is turns. */
export const selectLoggedTexts = sql<LogRange, LoggedText & { versions: number[] }>(`
  SELECT by_account_id AS "byAccountId", by_name AS "byName", action, parameters, summary, details,
         json_agg(version) AS versions
  FROM log_entries WHERE club_id = $clubId AND version > $after AND version <= $upTo
  GROUP BY 1, 2, 3, 4, 5, 6`);
