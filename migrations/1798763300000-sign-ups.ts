import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const SIGN_UPS = `
  CREATE TABLE sign_ups (
    id uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id uuid REFERENCES players ON DELETE CASCADE,
    guest_name text,
    host_id uuid REFERENCES players ON DELETE SET NULL,
    ordinal integer NOT NULL,
    former_ordinal integer,
    dropped_at timestamptz,
    changes integer NOT NULL,
    has_waited boolean NOT NULL,
    UNIQUE (tournament_id, player_id),
    CHECK (player_id IS NOT NULL OR guest_name IS NOT NULL)
  );
  CREATE INDEX ON sign_ups (player_id);
  CREATE INDEX ON sign_ups (host_id);
`;

const SHOWN_TOKENS = `
  ALTER TABLE credentials DROP CONSTRAINT credentials_check,
    ADD CONSTRAINT credentials_check CHECK (token IS NULL OR kind IN ('view', 'sign-up'));
`;

export class SignUps1798763300000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SIGN_UPS);
    await runner.query(SHOWN_TOKENS);
  }
}
