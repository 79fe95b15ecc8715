import { isEqual } from 'es-toolkit';
import { Any } from 'typeorm';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { Erasers } from '../../clubs/log/erase-in-log';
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

  const revisions = await db.find(PadRevision, {
    select: {
      padId: true,
      revision: true,
      byAccountId: true,
      byName: true,
      scorer: true,
      reason: true,
    },
    where: { padId: Any(padIds) },
  });
  const erased = revisions.flatMap((revision) => {
    const { byAccountId, byName, scorer, reason } = revision;
    const after = {
      byName: person({ accountId: byAccountId, name: byName }),
      scorer: scorer && typed(scorer),
      reason: reason && typed(reason),
    };
    return isEqual(after, { byName, scorer, reason }) ? [] : [{ ...revision, ...after }];
  });
  await updateMany(db, PadRevision, ['byName', 'scorer', 'reason'], erased);
}
