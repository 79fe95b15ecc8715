import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Categories1798764000000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE clubs ADD categories jsonb NOT NULL DEFAULT '[]';
      ALTER TABLE players
        ADD category_ids uuid[] NOT NULL DEFAULT '{}',
        ADD removed_category_ids uuid[] NOT NULL DEFAULT '{}';
      ALTER TABLE entries
        ADD category_ids uuid[] NOT NULL DEFAULT '{}',
        ADD backdating_ids uuid[] NOT NULL DEFAULT '{}';
      ALTER TABLE removed_entries ADD category_ids uuid[];

      -- Changes of category in past tournaments. Each entry names those that changed it.
      CREATE TABLE backdatings (
        id uuid PRIMARY KEY,
        club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
        version bigint NOT NULL,
        category_id uuid NOT NULL,
        in_category boolean NOT NULL,
        since date NOT NULL,
        until date NOT NULL,
        players integer NOT NULL,
        tournaments integer NOT NULL
      );
      CREATE INDEX ON backdatings (club_id);
    `);
  }
}
