import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Pads1798762100000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- The Idempotency-Key of the request that made the revision.
      ALTER TABLE pad_revisions ADD request_key text;
      CREATE INDEX ON pad_revisions (request_key) WHERE request_key IS NOT NULL;
    `);
  }
}
