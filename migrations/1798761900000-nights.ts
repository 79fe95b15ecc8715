import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const DRAWS = `
  CREATE TABLE draws (
    tournament_id uuid PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    method text,
    called_game smallint,
    replaced jsonb
  );

  -- Until now, only the log's sentence held a draw's method.
  INSERT INTO draws (tournament_id, method)
  SELECT DISTINCT ON (tournament_id)
    tournament_id, substring(summary FROM ': (rotate|fixed|swiss), seed [0-9]+[.]$')
  FROM log_entries
  WHERE action = 'seating.drawn' AND tournament_id IN (SELECT tournament_id FROM seats)
  ORDER BY tournament_id, version DESC;
`;

const REMOVED_ENTRIES = `
  CREATE TABLE removed_entries (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    guest boolean,
    team text,
    club text,
    from_game smallint NOT NULL,
    last_game smallint,
    keeps_table smallint,
    apart_from uuid[] NOT NULL,
    seats jsonb NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
  );
  CREATE INDEX ON removed_entries (player_id);
`;

// Every stored throw-off holds, so it was thrown for the result that its winner has now.
const THROW_OFFS = `
  ALTER TABLE tournaments ADD lapsed_throw_offs jsonb NOT NULL DEFAULT '[]';

  WITH night AS (
    SELECT id, games,
      coalesce(team_size, (
        SELECT mode() WITHIN GROUP (ORDER BY size) FROM (
          SELECT count(*) AS size FROM entries
          WHERE tournament_id = t.id AND team IS NOT NULL GROUP BY team
        ) AS sizes
      )) AS team_size,
      EXISTS (SELECT FROM cards WHERE tournament_id = t.id AND games > 1) AS has_totals
    FROM tournaments t WHERE throw_offs <> '[]'
  ), part AS (
    SELECT night.id, team_size, e.team, c.player_id, sum(c.score) AS score, sum(c.points) AS points,
      CASE WHEN has_totals THEN 0 ELSE c.game END AS game
    FROM night
    JOIN cards c ON c.tournament_id = night.id AND c.status = 'counted' AND c.game <= night.games
    JOIN entries e USING (tournament_id, player_id)
    GROUP BY 1, 2, 3, 4, 7
  ), placed AS (
    SELECT *, row_number() OVER (
      PARTITION BY id, team, game ORDER BY coalesce(points, score) DESC, score DESC
    ) AS place FROM part
  ), result AS (
    SELECT id, 'players' AS kind, player_id::text AS key, sum(score) AS score, sum(points) AS points
    FROM part GROUP BY id, player_id
    UNION ALL
    SELECT id, 'teams', team, sum(score), sum(points)
    FROM placed WHERE place <= team_size GROUP BY id, team
  ), stamped AS (
    SELECT t.id, jsonb_agg(
      thrown || jsonb_build_object('thrownFor', jsonb_build_object('score', score, 'points', points))
      ORDER BY position
    ) AS throw_offs
    FROM tournaments t
    CROSS JOIN jsonb_array_elements(t.throw_offs) WITH ORDINALITY AS listed (thrown, position)
    JOIN result ON (result.id, kind, key) = (t.id, thrown->>'kind', thrown->'order'->>0)
    GROUP BY t.id
  )
  UPDATE tournaments t SET throw_offs = stamped.throw_offs FROM stamped WHERE stamped.id = t.id;
`;

export class Nights1798761900000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statements of [DRAWS, REMOVED_ENTRIES, THROW_OFFS]) await runner.query(statements);
  }
}
