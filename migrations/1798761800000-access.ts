import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

// The log has only the founder's name. Where no administrator bears it, a sole one stands in.
const FOUNDERS = `
  INSERT INTO memberships (club_id, account_id, role)
  SELECT made.club_id, (array_agg(a.id))[1], 'secretary'
  FROM log_entries made JOIN accounts a ON a.is_admin
    AND (a.name = made.by_name OR (SELECT count(*) FROM accounts WHERE is_admin) = 1)
  WHERE made.version = 1
  GROUP BY made.club_id HAVING count(*) = 1
  ON CONFLICT (club_id, account_id) DO UPDATE SET role = 'secretary';
`;

// Nothing says who made the links that are out, so each is put down to all who could have.
// An invitation gives a role, so it goes at once if its maker may already have lost theirs.
const ISSUERS = `
  ALTER TABLE credentials ADD issued_by uuid[] NOT NULL DEFAULT '{}', ADD email text;

  UPDATE credentials c SET issued_by = ARRAY(
    SELECT id FROM accounts WHERE is_admin
    UNION SELECT account_id FROM memberships WHERE club_id = c.club_id AND role = 'secretary'
  ) WHERE kind IN ('invitation', 'view', 'table', 'reset');

  DELETE FROM credentials c WHERE kind = 'invitation' AND EXISTS (
    SELECT FROM log_entries
    WHERE club_id = c.club_id AND action IN ('member.removed', 'member.edited') AND at > c.created_at
  );
  DELETE FROM credentials c WHERE kind = 'calendar'
    AND NOT EXISTS (SELECT FROM memberships WHERE (club_id, account_id) = (c.club_id, c.account_id))
    AND NOT EXISTS (SELECT FROM accounts WHERE id = c.account_id AND is_admin);
`;

const TABLE_LINKS = `
  UPDATE credentials c SET expires_at = interval '720 hours'
    + greatest(c.created_at, (coalesce(t.ends_on, t.date) + 1)::timestamp AT TIME ZONE 'UTC')
  FROM tournaments t WHERE t.id = c.tournament_id AND c.kind = 'table' AND NOT c.read_only;
`;

// Of several with one name, an anonymised player who is not the first gets the next number.
const ANONYMOUS_NUMBERS = `
  ALTER TABLE clubs ADD last_anonymous_no integer NOT NULL DEFAULT 0;

  UPDATE clubs c SET last_anonymous_no = coalesce((
    SELECT max(substring(name_key FROM '^anonymous ([0-9]{1,9})$')::integer)
    FROM players WHERE club_id = c.id
  ), 0);

  WITH anonymisings AS (
    SELECT player_ids[1] AS id, min(version) AS version
    FROM log_entries WHERE action = 'player.anonymised' GROUP BY 1
  ), namesakes AS (
    SELECT id, club_id, anonymised, version,
      row_number() OVER (PARTITION BY club_id, name_key ORDER BY anonymised, version, id) AS place
    FROM players LEFT JOIN anonymisings USING (id)
    WHERE merged_into IS NULL AND name_key LIKE 'anonymous %'
  ), renumbered AS (
    SELECT n.id, n.club_id,
      last_anonymous_no + row_number() OVER (PARTITION BY club_id ORDER BY n.version, n.id) AS number
    FROM namesakes n JOIN clubs ON clubs.id = club_id WHERE anonymised AND place > 1
  ), renamed AS (
    UPDATE players p SET name = 'Anonymous ' || number,
      name_key = 'anonymous ' || number, search_key = 'anonymous ' || number
    FROM renumbered r WHERE r.id = coalesce(p.merged_into, p.id)
  )
  UPDATE clubs SET last_anonymous_no = highest.number, results_version = results_version + 1
  FROM (SELECT club_id, max(number) AS number FROM renumbered GROUP BY club_id) AS highest
  WHERE id = club_id;
`;

// Anonymising looks up a player's earlier names, among a log that has a line for every turn.
const PLAYER_EDITS = `CREATE INDEX ON log_entries (club_id) WHERE action = 'player.edited';`;

export class Access1798761800000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statements of [PLAYER_EDITS, FOUNDERS, ISSUERS, TABLE_LINKS, ANONYMOUS_NUMBERS]) {
      await runner.query(statements);
    }
  }
}
