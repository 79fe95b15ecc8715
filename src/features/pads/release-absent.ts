import type { Db } from '../../platform/database/database';
import { nameOf } from '../access/caller';
import type { ClubAccess } from '../access/club-access';
import { record } from '../clubs/club-writes';
import type { Place } from './pad';
import { revisePad } from './revise-pad';
import { viewPlace } from './table-view';

/** Takes absent players off a pad, so that one who came late can play the game at another table. */
export async function releaseAbsent(
  db: Db,
  access: ClubAccess,
  place: Place,
  playerIds: string[],
): Promise<void> {
  const view = await viewPlace(db, place);
  const cards = view.pad!.cards.filter(({ playerId }) => !playerIds.includes(playerId));
  const reason = 'An absent player was given another seat.';
  const { change } = await revisePad(db, access, view, {
    kind: 'corrected',
    pad: { ...view.pad!, cards },
    reason,
  });
  await record(db, access.club.id, nameOf(access.caller), change!);
}
