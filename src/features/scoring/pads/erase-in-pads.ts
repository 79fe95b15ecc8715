import { isEqual } from 'es-toolkit';
import { Any } from 'typeorm';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { Erasers } from '../../clubs/log/erase-in-log';
import { selectRevisionTexts } from '../writes/pads.queries';
import { PadRevision } from './pad-revision.entity';
import { Pad } from './pad.entity';

/** In the names and reasons that these pads and their revisions hold. */
export async function eraseInPads(
  db: Db,
  padIds: string[],
  { typed, person }: Erasers,
): Promise<void> {
  const pads = await db.find(Pad, {
    select: { id: true, scorer: true },
    where: { id: Any(padIds) },
  });
  const erasedPads = pads.flatMap(({ id, scorer }) => {
    return scorer && typed(scorer) !== scorer ? [{ id, scorer: typed(scorer) }] : [];
  });
  await updateMany(db, Pad, ['scorer'], erasedPads);

  const texts = await selectRevisionTexts(db, { padIds });
  const erased = texts.flatMap(({ byAccountId, byName, scorer, reason, keys }) => {
    const after = {
      byName: person({ accountId: byAccountId, name: byName }),
      scorer: scorer && typed(scorer),
      reason: reason && typed(reason),
    };
    return isEqual(after, { byName, scorer, reason })
      ? []
      : keys.map((key) => ({ ...key, ...after }));
  });
  await updateMany(db, PadRevision, ['byName', 'scorer', 'reason'], erased);
}
