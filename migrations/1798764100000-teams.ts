import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Teams1798764100000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX ON log_entries (club_id, tournament_id, version)
        WHERE action IN ('teams.changed', 'teams.undone', 'seating.drawn');
    `);
  }
}
