import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Visits1798764360000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE tournaments ADD is_visit boolean NOT NULL DEFAULT false');
  }
}
