import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class AwayMatches1798764300000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE tournaments ADD away jsonb');
  }
}
