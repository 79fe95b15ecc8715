import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class PrizeLists1798763900000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE prize_lists (
        club_id uuid PRIMARY KEY REFERENCES clubs ON DELETE CASCADE,
        list jsonb NOT NULL
      );

      ALTER TABLE tournaments
        ADD prize_list jsonb,
        ADD has_own_prizes boolean NOT NULL DEFAULT false;

      UPDATE tournaments SET has_own_prizes = true
      WHERE spot_prizes <> '[]' OR id IN (SELECT tournament_id FROM cash_sheets);
    `);
  }
}
