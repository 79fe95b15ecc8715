import { sameCards, type PlayerCard } from '../../../domain/rules/card';
import { Problem } from '../../../platform/http/problem';
import type { Place } from '../pads/pad';
import type { RevisionKind } from '../pads/pad-revision.entity';
import type { PadWrite } from './revise-pad';

/** A request, as the revision that it would have made: its kind, and what one column holds. */
type Trace =
  | { kind: RevisionKind; column: 'step' | 'play'; like: object }
  | { kind: RevisionKind; column: 'reason'; like: string };

/**
 * A request that the place has already seen, on this pad or on one before it, may be a late retry.
 * It is taken again only if it says which pad it is meant for, or has a key of its own.
 * `at` is where the request would leave the pad.
 */
export async function refuseOvertaken(
  { db, view, conditions }: PadWrite,
  { kind, column, like }: Trace,
  at: Place = view.place,
): Promise<void> {
  if (conditions.ifMatch !== undefined || conditions.key) return;
  const { tournamentId, game, table } = view.place;
  const value = column === 'reason' ? like : JSON.stringify(like);
  const earlier = await db.query<object[]>(
    `SELECT FROM pad_revisions
     WHERE (tournament_id, game, table_number) = ($1, $4, $5) AND kind = $6 AND ${column} = $7
       AND pad_id IN (
         SELECT pad_id FROM pad_revisions WHERE (tournament_id, game, table_number) = ($1, $2, $3)
       )`,
    [tournamentId, game, table, at.game, at.table, kind, value],
  );
  if (earlier.length === 0) return;
  const detail = 'The same was done here before, and the pad has changed since. Look at it again.';
  throw Problem.conflict('overtaken', detail);
}

/** A phone that never heard its answer must not bring back a pad that was voided or moved. */
export function refuseDeparted({ view }: PadWrite, cards: PlayerCard[], reason?: string): void {
  const isRetry = view.departed.some(
    (gone) => sameCards(gone.cards, cards) && (!reason || reason === gone.reason),
  );
  if (!isRetry) return;
  const detail =
    'These cards were voided or moved from here. To enter them again, give a reason that differs from the one given then.';
  throw Problem.conflict('pad-departed', detail);
}
