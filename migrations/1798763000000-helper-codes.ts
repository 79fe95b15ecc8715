import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class HelperCodes1798763000000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE credentials ADD helper_name text, ADD helper_role text, ADD address text',
    );
  }
}
