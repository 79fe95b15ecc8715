import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

// An import's line in the log is the first after it began. The database's clock may be behind the
// server's, so a line before it is taken where none follows soon.
const VERSIONS = `
  ALTER TABLE imports ADD file_name text, ADD version bigint NOT NULL DEFAULT 0;

  UPDATE imports i SET version = coalesce((
    SELECT l.version FROM log_entries l WHERE l.club_id = i.club_id AND action = 'import.stored'
    ORDER BY CASE WHEN l.at >= i.at THEN l.at - i.at ELSE i.at - l.at + interval '5 minutes' END
    LIMIT 1
  ), 0) WHERE state = 'stored';
`;

// Each import that set Guest turned it round, so the later ones tell how this one left it.
const FILLED_PLAYERS = `
  WITH filled AS (
    SELECT i.id, player || jsonb_build_object('guest', p.guest <> (
      count(*) FILTER (WHERE player->'fields' ? 'guest') OVER (
        PARTITION BY p.id ORDER BY i.version, i.at ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING
      ) % 2 = 1)) AS player
    FROM imports i, jsonb_array_elements(undoing->'players') AS player
    LEFT JOIN players p ON p.id = (player->>'id')::uuid
    WHERE state = 'stored'
  )
  UPDATE imports i SET undoing = jsonb_set(undoing, '{players}', players)
  FROM (SELECT id, jsonb_agg(player) AS players FROM filled GROUP BY id) AS own WHERE own.id = i.id;
`;

// A night had no season if its last edit took that away, or if it is older than the one it has now.
// Where the log shows neither, it keeps its season. A link had ended if a closing came after it.
const FILLED_NIGHTS = `
  WITH earlier AS MATERIALIZED (
    SELECT * FROM log_entries
    WHERE action IN ('tournament.edited', 'tournament.closed', 'season.created')
  ), filled AS (
    SELECT i.id, night || jsonb_build_object(
      'joinedSeasonId', CASE WHEN coalesce(
        (SELECT details->'seasonId'->>'to' IS NULL FROM earlier l
         WHERE tournament_id = t.id AND l.version < i.version AND details ? 'seasonId'
         ORDER BY l.version DESC LIMIT 1),
        (SELECT t.created_at < min(l.at) AND min(l.version) < i.version FROM earlier l
         WHERE l.club_id = i.club_id AND summary = 'Made the season ' || s.name || '.')
      ) THEN t.season_id END,
      'endedLinkIds', ARRAY(
        SELECT link.id FROM credentials link WHERE link.tournament_id = t.id AND EXISTS (
          SELECT FROM earlier l WHERE l.tournament_id = t.id AND action = 'tournament.closed'
            AND l.version < i.version AND l.at > link.created_at))
    ) AS night
    FROM imports i, jsonb_array_elements(undoing->'tournaments') AS night
    LEFT JOIN tournaments t ON t.id = (night->>'id')::uuid
    LEFT JOIN seasons s ON s.id = t.season_id
  )
  UPDATE imports i SET undoing = jsonb_set(undoing, '{tournaments}', nights)
  FROM (SELECT id, jsonb_agg(night) AS nights FROM filled GROUP BY id) AS own WHERE own.id = i.id;
`;

// A card was corrected if its figure was, or if its entry was moved to another player.
const CORRECTED_CARDS = `
  UPDATE cards c SET import_id = '00000000-0000-0000-0000-000000000000'
  FROM imports i, log_entries l JOIN players p ON p.id = l.player_ids[cardinality(l.player_ids)]
  WHERE l.action IN ('card.corrected', 'entry.moved') AND i.id = c.import_id
    AND i.state = 'stored' AND l.version > i.version
    AND (c.tournament_id, c.player_id) = (l.tournament_id, coalesce(p.merged_into, p.id))
    AND c.game = coalesce(l.game, c.game);
`;

// A pad could be stored in a night that undoing had just put out of sight. The night comes back,
// with the pad's players. A member number that has been given out again stays with its new holder.
const STRANDED_PADS = `
  CREATE TABLE stranded AS
    SELECT t.id, t.name, t.date, i.club_id FROM tournaments t JOIN imports i ON i.id = t.import_id
    WHERE t.club_id IS NULL AND EXISTS (SELECT FROM pads WHERE tournament_id = t.id);

  UPDATE tournaments t SET club_id = s.club_id, import_id = NULL FROM stranded s WHERE s.id = t.id;
  DELETE FROM cards c USING stranded s WHERE c.tournament_id = s.id AND pad_id IS NULL;
  UPDATE entries e SET import_id = NULL FROM stranded s
  WHERE e.tournament_id = s.id AND EXISTS (
    SELECT FROM cards c WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id));

  WITH back AS (
    SELECT p.id, i.club_id,
      row_number() OVER (PARTITION BY i.club_id, member_no ORDER BY i.at DESC) = 1 AND NOT EXISTS (
        SELECT FROM players holder WHERE (holder.club_id, holder.member_no) = (i.club_id, p.member_no)
      ) AS keeps_number
    FROM players p JOIN imports i ON i.id = p.import_id
    WHERE p.club_id IS NULL AND EXISTS (SELECT FROM cards WHERE player_id = p.id AND pad_id IS NOT NULL)
  )
  UPDATE players p SET club_id = back.club_id, import_id = NULL,
    member_no = CASE WHEN keeps_number THEN member_no END
  FROM back WHERE back.id = p.id;

  INSERT INTO log_entries
    (club_id, version, by_name, action, summary, tournament_id, player_ids, changes_results)
  SELECT club_id, version + row_number() OVER (PARTITION BY club_id), 'The upgrade',
    'tournament.restored',
    format('Brought back %s, of %s, for a pad that came while its import was being undone.',
           s.name, to_char(date, 'YYYY-MM-DD')),
    s.id, '{}', true
  FROM stranded s JOIN clubs ON clubs.id = club_id;
  UPDATE clubs SET version = version + nights, results_version = results_version + 1
  FROM (SELECT club_id, count(*) AS nights FROM stranded GROUP BY club_id) AS s WHERE id = club_id;

  DROP TABLE stranded;
`;

export class Imports1798761700000 extends ForwardMigration implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const steps = [VERSIONS, FILLED_PLAYERS, FILLED_NIGHTS, CORRECTED_CARDS, STRANDED_PADS];
    for (const statements of steps) await runner.query(statements);
  }
}
