import { sameCards, type PlayerCard } from '../../../domain/rules/card';
import { Problem } from '../../../platform/http/problem';
import type { Place } from '../pads/pad';
import { selectRevisionsLike, type RevisionPattern } from './pads.queries';
import type { PadWrite } from './revise-pad';

/**
 * A request that the place has already seen, on this pad or on one before it, may be a late retry.
 * It is taken again only if it says which pad it is meant for, or has a key of its own.
 * `at` is where the request would leave the pad.
 */
export async function refuseOvertaken(
  { db, snapshot, conditions }: PadWrite,
  { kind, step, play, reason }: RevisionPattern,
  at: Place = snapshot.place,
): Promise<void> {
  if (conditions.ifMatch !== undefined || conditions.key) return;
  const pattern = { kind, step, play, reason, toGame: at.game, toTable: at.table };
  const earlier = await selectRevisionsLike(db, { ...snapshot.place, ...pattern });
  if (earlier.length === 0) return;
  const detail = 'The same was done here before, and the pad has changed since. Look at it again.';
  throw Problem.conflict('overtaken', detail);
}

/** A phone that never heard its answer must not bring back a pad that was voided or moved. */
export function refuseRemovedCards(
  { snapshot }: PadWrite,
  cards: PlayerCard[],
  reason?: string,
): void {
  const isRetry = snapshot.removed.some(
    (gone) => sameCards(gone.cards, cards) && (!reason || reason === gone.reason),
  );
  if (!isRetry) return;
  const detail =
    'These cards were voided or moved from here. To enter them again, give a reason that differs from the one given then.';
  throw Problem.conflict('pad-departed', detail);
}
