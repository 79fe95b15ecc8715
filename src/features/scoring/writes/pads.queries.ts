import type { Play, Step } from '../../../domain/rules/play/live-pad';
import { preparedSql, sql } from '../../../platform/database/sql';
import type { UnplayedPadsOf } from '../../tournaments/play/pad-changes.port';
import { IS_UNPLAYED } from '../../tournaments/play/play.queries';
import type { Place } from '../pads/pad';
import type { PadRevision, RevisionKind } from '../pads/pad-revision.entity';
import type { Pad } from '../pads/pad.entity';
import type { RevisionDto } from '../pads/pads.dto';

type Revising = Omit<Pad, 'cards'> &
  Pick<PadRevision, 'kind' | 'byAccountId' | 'byName'> & {
    reason?: string;
    step?: Step;
    requestKey?: string;
    /** In JSON: the pad's cards, the revision's, and the rows of `cards` that stand for them. */
    padCards: string;
    revisedCards: string;
    storedCards: string;
  };

/** Stores a pad, its new revision and its cards. */
export const insertRevision = preparedSql<Revising>(`
  WITH pad AS (
    INSERT INTO pads
      (id, tournament_id, game, table_number, revision, state, scorer, cards, play, unconfirmed)
    VALUES ($id, $tournamentId, $game, $table, $revision, $state, $scorer, $padCards, $play, $unconfirmed)
    ON CONFLICT (id) DO UPDATE
    SET game = $game, table_number = $table, revision = $revision, state = $state, scorer = $scorer,
        cards = $padCards, play = $play, unconfirmed = $unconfirmed
  ), revision AS (
    INSERT INTO pad_revisions (pad_id, tournament_id, game, table_number, revision, scorer, kind,
                               by_account_id, by_name, reason, cards, step, request_key, play)
    VALUES ($id, $tournamentId, $game, $table, $revision, $scorer, $kind,
            $byAccountId, $byName, $reason, $revisedCards, $step, $requestKey,
            CASE WHEN $kind = 'started' THEN $play::jsonb END)
  )
  INSERT INTO cards (pad_id, tournament_id, game, player_id, status, score, points, baluts, boxes)
  SELECT $id, $tournamentId, $game, "playerId", status, score, points, baluts, boxes
  FROM jsonb_to_recordset($storedCards)
    AS card ("playerId" uuid, status text, score int, points int, baluts int, boxes jsonb)`);

const PADS_THAT_LAY_HERE = `
  SELECT pad_id FROM pad_revisions
  WHERE (tournament_id, game, table_number) = ($tournamentId, $game, $table)`;

/** A request, as the revision that it would have made. Just one of the three is given. */
export interface RevisionPattern {
  kind: RevisionKind;
  step?: Step;
  play?: Play;
  reason?: string;
}

/** Those of the place's pads' revisions that are like the pattern, and left the pad at `toGame` and `toTable`. */
export const selectRevisionsLike = sql<
  Place & RevisionPattern & { toGame: number; toTable: number },
  object
>(`
  SELECT FROM pad_revisions
  WHERE (tournament_id, game, table_number) = ($tournamentId, $toGame, $toTable) AND kind = $kind
    AND (step = $step OR play = $play OR reason = $reason) AND pad_id IN (${PADS_THAT_LAY_HERE})`);

export const selectRevisionsAt = sql<
  Place,
  Omit<RevisionDto, 'cards'> & Pick<PadRevision, 'cards'>
>(`
  SELECT revision, kind, game, table_number AS "table", at, by_name AS "by", scorer, reason, step, cards
  FROM pad_revisions WHERE pad_id IN (${PADS_THAT_LAY_HERE})
  ORDER BY min(at) OVER (PARTITION BY pad_id), revision`);

export const selectUnplayedPlaces = sql<UnplayedPadsOf, Place>(`
  SELECT tournament_id AS "tournamentId", game, table_number AS "table" FROM pads
  WHERE tournament_id = $tournamentId AND ${IS_UNPLAYED}
    AND ($games::int[] IS NULL OR game = ANY($games))
    AND ($tables::int[] IS NULL OR table_number = ANY($tables))
    AND ($playerIds::uuid[] IS NULL
         OR EXISTS (SELECT FROM cards WHERE pad_id = pads.id AND player_id = ANY($playerIds)))`);

type RevisionText = Pick<PadRevision, 'byAccountId' | 'byName' | 'scorer' | 'reason'>;

/** Revisions that say the same come as one row, since most are turns. */
export const selectRevisionTexts = sql<
  { padIds: string[] },
  RevisionText & { keys: Pick<PadRevision, 'padId' | 'revision'>[] }
>(`
  SELECT by_account_id AS "byAccountId", by_name AS "byName", scorer, reason,
         json_agg(json_build_object('padId', pad_id, 'revision', revision)) AS keys
  FROM pad_revisions WHERE pad_id = ANY($padIds) GROUP BY 1, 2, 3, 4`);
