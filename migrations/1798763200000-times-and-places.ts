import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const TOURNAMENTS = `
  ALTER TABLE tournaments
    ADD starts_at text,
    ADD venue text,
    ADD notes text,
    ADD capacity smallint,
    ADD moved_from date,
    ADD cancelled boolean NOT NULL DEFAULT false;
`;

export class TimesAndPlaces1798763200000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TOURNAMENTS);
  }
}
