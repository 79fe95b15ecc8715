import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class RememberedColumns1798762700000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- What a club's secretaries have said that the headings of their files mean.
      CREATE TABLE remembered_columns (
        club_id uuid PRIMARY KEY REFERENCES clubs ON DELETE CASCADE,
        columns jsonb NOT NULL
      );
    `);
  }
}
