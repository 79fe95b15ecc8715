import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Cash1798763700000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE cash_terms (
        club_id uuid PRIMARY KEY REFERENCES clubs ON DELETE CASCADE,
        terms jsonb NOT NULL
      );

      CREATE TABLE cash_sheets (
        tournament_id uuid PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
        terms jsonb NOT NULL,
        tin_count jsonb,
        pot_fees jsonb,
        named_winners jsonb NOT NULL DEFAULT '{}'
      );

      -- Not tied to an entry, and no deleting of a player cascades to one: money outlasts both.
      CREATE TABLE payments (
        tournament_id uuid NOT NULL REFERENCES cash_sheets ON DELETE CASCADE,
        player_id uuid NOT NULL REFERENCES players,
        kind text NOT NULL CHECK (kind IN ('fee', 'prize')),
        amount bigint NOT NULL CHECK (amount >= 0),
        PRIMARY KEY (tournament_id, player_id, kind)
      );
      CREATE INDEX ON payments (player_id);
    `);
  }
}
