import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class ThrowOffs1798762200000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Whether a throw-off holds is worked out from the cards, so all are kept in one list.
      UPDATE tournaments SET throw_offs = throw_offs || lapsed_throw_offs WHERE lapsed_throw_offs <> '[]';
      ALTER TABLE tournaments DROP lapsed_throw_offs;
    `);
  }
}
