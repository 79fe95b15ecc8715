import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Crests1798762800000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- The picture has a table of its own, since a club's row is read by every request.
      ALTER TABLE clubs ADD crest text;
      CREATE TABLE crests (
        club_id uuid PRIMARY KEY REFERENCES clubs ON DELETE CASCADE,
        png bytea NOT NULL
      );
    `);
  }
}
