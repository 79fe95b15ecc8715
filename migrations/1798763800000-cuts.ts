import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Cuts1798763800000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tournaments
        ADD cuts jsonb NOT NULL DEFAULT '[]',
        ADD cuts_by text,
        ADD adjustments jsonb NOT NULL DEFAULT '[]';
      ALTER TABLE draws ADD wild_cards uuid[] NOT NULL DEFAULT '{}';
    `);
  }
}
