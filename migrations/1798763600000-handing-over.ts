import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const INVITED_PLAYERS = `
  ALTER TABLE credentials ADD player_id uuid REFERENCES players ON DELETE SET NULL;
  CREATE INDEX ON credentials (player_id) WHERE player_id IS NOT NULL;
`;

const RECURRENCES = 'ALTER TABLE tournaments ADD recurrence jsonb';

export class HandingOver1798763600000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(INVITED_PLAYERS);
    await runner.query(RECURRENCES);
  }
}
