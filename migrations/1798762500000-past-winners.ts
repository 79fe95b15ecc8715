import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class PastWinners1798762500000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Winners from before the club's stored results. One with no trophy won the Shield.
      CREATE TABLE past_winners (
        id uuid PRIMARY KEY,
        club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
        year smallint NOT NULL,
        label text,
        trophy text,
        name text NOT NULL,
        player_id uuid REFERENCES players ON DELETE SET NULL,
        import_id uuid REFERENCES imports ON DELETE SET NULL,
        imported_as text,
        edited boolean NOT NULL
      );
      CREATE INDEX ON past_winners (club_id, year);
      CREATE INDEX ON past_winners (player_id);
      CREATE INDEX ON past_winners (import_id);
    `);
  }
}
