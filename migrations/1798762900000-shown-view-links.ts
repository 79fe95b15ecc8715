import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const TOKENS = `ALTER TABLE credentials ADD token text CHECK (token IS NULL OR kind = 'view')`;

// A link that is out has only its hash. Its copy has the same makers and dates, so both end together.
const COPY = `
  INSERT INTO credentials (id, token, token_hash, kind, club_id, issued_by, read_only, created_at, expires_at)
  SELECT $2, $3, $4, kind, club_id, issued_by, read_only, created_at, expires_at
  FROM credentials WHERE id = $1`;

export class ShownViewLinks1798762900000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TOKENS);
    const links = (await runner.query(`SELECT id FROM credentials WHERE kind = 'view'`)) as {
      id: string;
    }[];
    for (const { id } of links) {
      const token = randomBytes(24).toString('base64url');
      const hash = createHash('sha256').update(token).digest('base64url');
      await runner.query(COPY, [id, randomUUID(), token, hash]);
    }
  }
}
