import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Scoring1798762300000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- The domain says which rules score alike.
      ALTER TABLE tournaments DROP scoring;
      DROP FUNCTION scoring_of;
    `);
  }
}
