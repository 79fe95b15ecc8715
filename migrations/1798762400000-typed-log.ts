import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class TypedLog1798762400000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- An entry now holds a change's parameters, and its sentence is made when it is read.
      ALTER TABLE log_entries ADD by_account_id uuid, ADD parameters jsonb NOT NULL DEFAULT '{}',
        ALTER summary DROP NOT NULL;
      ALTER TABLE pad_revisions ADD by_account_id uuid;

      -- Until now a person had only a name. It is taken for an account's where just one of the
      -- club's bears it: an administrator, a member, or one that was once linked to a player.
      CREATE TABLE known_names AS
        SELECT clubs.id AS club_id, a.name, (array_agg(a.id))[1] AS account_id
        FROM clubs JOIN accounts a ON a.is_admin
          OR (clubs.id, a.id) IN (SELECT club_id, account_id FROM memberships)
          OR (clubs.id, a.id::text) IN (
            SELECT club_id, details->'accountId'->>'to' FROM log_entries WHERE action = 'player.edited')
        GROUP BY clubs.id, a.name HAVING count(*) = 1;

      UPDATE log_entries l SET by_account_id = known.account_id
      FROM known_names known WHERE (known.club_id, known.name) = (l.club_id, l.by_name);
      UPDATE pad_revisions r SET by_account_id = known.account_id
      FROM tournaments t JOIN known_names known USING (club_id)
      WHERE t.id = r.tournament_id AND known.name = r.by_name;

      -- These two sentences alone named an account. They are made again in the same words.
      UPDATE log_entries l SET summary = NULL,
        parameters = jsonb_strip_nulls(jsonb_build_object('role', said.words[2]))
          || jsonb_build_object('member', jsonb_build_object('name', said.words[1], 'accountId', (
            SELECT account_id FROM known_names WHERE (club_id, name) = (l.club_id, said.words[1]))))
      FROM (
        SELECT club_id, version, CASE action
          WHEN 'member.edited' THEN regexp_match(summary, '^Made (.*) a (member|scorer|secretary)[.]$')
          WHEN 'member.removed' THEN regexp_match(summary, '^Removed (.*) from the club[.]$')
        END AS words FROM log_entries WHERE action IN ('member.edited', 'member.removed')
      ) AS said
      WHERE (said.club_id, said.version) = (l.club_id, l.version) AND said.words IS NOT NULL;

      DROP TABLE known_names;
    `);
  }
}
