import { hasBoxes } from '../../../domain/rules/card';
import type { Step } from '../../../domain/rules/play/live-pad';
import type { RuleSet } from '../../../domain/rules/rule-set';
import {
  counts,
  figuresSoFar,
  scorePad,
  type Figures,
} from '../../../domain/rules/scores/score-pad';
import type { Db } from '../../../platform/database/database';
import { queryPrepared } from '../../../platform/database/prepared';
import type { Person } from '../../clubs/log/person';
import { isCounting } from '../pads/pad';
import type { RevisedCard, RevisionKind } from '../pads/pad-revision.entity';
import type { Pad } from '../pads/pad.entity';

/** SQL: the columns of `pads`, named as a Pad's fields. */
export const PAD_COLUMNS = `id, tournament_id AS "tournamentId", game, table_number AS "table",
  revision, state, scorer, cards, play, unconfirmed`;

export interface RevisionNote {
  kind: RevisionKind;
  by: Person;
  reason?: string;
  /** What was played, corrected or undone. */
  step?: Step;
  requestKey?: string;
}

export function figuresOf(rules: RuleSet, pad: Pad): Figures[] {
  return pad.state === 'playing' ? pad.cards.map(figuresSoFar) : scorePad(rules, pad.cards);
}

/** Stores the pad, its new revision, and the cards that stand for it in the results. */
export async function savePad(db: Db, rules: RuleSet, pad: Pad, note: RevisionNote): Promise<void> {
  const revised = figuresOf(rules, pad).map(({ breakdown: _, ...figures }, seat): RevisedCard => {
    return { ...pad.cards[seat]!, figures };
  });
  // A turn in mid-game leaves the cards pending, and its revision needs only the step.
  const keepsCards = note.kind === 'played' && pad.state === 'playing';
  const hasNewCards = !keepsCards && pad.state !== 'void';
  const rows = hasNewCards ? revised.map((card) => toCardRow(pad, card)) : [];

  if (pad.revision > 1 && !keepsCards)
    await db.query('DELETE FROM cards WHERE pad_id = $1', [pad.id]);
  await queryPrepared(
    db,
    `WITH pad AS (
       INSERT INTO pads
         (id, tournament_id, game, table_number, revision, state, scorer, cards, play, unconfirmed)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $14, $15)
       ON CONFLICT (id) DO UPDATE
       SET game = $3, table_number = $4, revision = $5, state = $6, scorer = $7, cards = $8,
           play = $14, unconfirmed = $15
     ), revision AS (
       INSERT INTO pad_revisions (pad_id, tournament_id, game, table_number, revision, scorer,
                                  kind, by_name, reason, cards, step, request_key, by_account_id, play)
       VALUES ($1, $2, $3, $4, $5, $7, $9, $10, $11, $12, $16, $17, $18,
               CASE WHEN $9 = 'started' THEN $14::jsonb END)
     )
     INSERT INTO cards (pad_id, tournament_id, game, player_id, status, score, points, baluts, boxes)
     SELECT $1, $2, $3, "playerId", status, score, points, baluts, boxes
     FROM jsonb_to_recordset($13)
       AS card ("playerId" uuid, status text, score int, points int, baluts int, boxes jsonb)`,
    [
      pad.id,
      pad.tournamentId,
      pad.game,
      pad.table,
      pad.revision,
      pad.state,
      pad.scorer,
      JSON.stringify(pad.cards),
      note.kind,
      note.by.name,
      note.reason,
      JSON.stringify(keepsCards ? [] : revised),
      JSON.stringify(rows),
      pad.play && JSON.stringify(pad.play),
      pad.unconfirmed,
      note.step && JSON.stringify(note.step),
      note.requestKey,
      note.by.accountId,
    ],
  );
}

/** Frees a pad's place and players until it is saved again, in the same transaction. */
export async function liftPad(db: Db, { id }: Pad): Promise<void> {
  await db.query(
    `WITH freed AS (DELETE FROM cards WHERE pad_id = $1) UPDATE pads SET state = 'void' WHERE id = $1`,
    [id],
  );
}

function toCardRow(pad: Pad, card: RevisedCard): object {
  const { playerId, figures } = card;
  if (!counts(card)) return { playerId, status: card.kind };
  if (!isCounting(pad)) return { playerId, status: 'pending' };
  return { playerId, status: 'counted', ...figures, boxes: hasBoxes(card) ? card.boxes : null };
}
