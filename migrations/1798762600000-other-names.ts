import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class OtherNames1798762600000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD other_names text[] NOT NULL DEFAULT '{}';

      -- The names of the records that were merged into a player, and what any of them was renamed
      -- from. Anonymising somebody else can have put a stand-in into the log.
      WITH had AS (
        SELECT merged_into AS id, name FROM players WHERE merged_into IS NOT NULL
        UNION
        SELECT coalesce(p.merged_into, p.id), l.details->'name'->>'from'
        FROM log_entries l JOIN players p ON p.id = l.player_ids[1]
        WHERE l.action = 'player.edited' AND l.details->'name'->>'from' !~ 'Anonymous [0-9]'
      ), others AS (
        SELECT DISTINCT ON (id, lower(had.name)) id, had.name FROM had JOIN players p USING (id)
        WHERE NOT p.anonymised AND lower(had.name) <> lower(p.name)
        ORDER BY id, lower(had.name), had.name COLLATE "C"
      )
      UPDATE players p SET other_names = gathered.names
      FROM (SELECT id, array_agg(name ORDER BY name) AS names FROM others GROUP BY id) AS gathered
      WHERE gathered.id = p.id;

      ALTER TABLE seasons ADD import_id uuid REFERENCES imports ON DELETE SET NULL;
    `);
  }
}
