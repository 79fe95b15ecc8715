import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

// Most of a log is turns, and the Desk asks what the last published site lacks.
const PUBLISHINGS = `
  CREATE INDEX ON log_entries (club_id, version)
    WHERE action IN ('site.published', 'player.anonymised');
`;

export class Publishing1798763100000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(PUBLISHINGS);
  }
}
