import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const DOWNLOADS = `
  -- The last downloaded backup that each club is in, and how far the club's log had come by then.
  CREATE TABLE backup_downloads (
    club_id uuid PRIMARY KEY REFERENCES clubs ON DELETE CASCADE,
    club_version bigint NOT NULL,
    at timestamptz NOT NULL
  );
  CREATE INDEX ON log_entries (club_id, version) WHERE action = 'tournament.closed';
`;

// A backup follows each closed night.
const CLOSING_NOTICES = `
  CREATE OR REPLACE FUNCTION notify_closing() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NOTIFY closings;
      RETURN NULL;
    END $$;
  CREATE TRIGGER notify_closing AFTER INSERT ON log_entries
    FOR EACH ROW WHEN (NEW.action = 'tournament.closed') EXECUTE FUNCTION notify_closing();
`;

export class Backups1798762000000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(DOWNLOADS);
    await runner.query(CLOSING_NOTICES);
  }
}
