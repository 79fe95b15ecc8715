import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Place } from '../pads/pad';
import { reviseAlong } from './revise-pad';
import { viewPlace } from './table-snapshot';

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
  const pad = { ...view.pad!, cards };
  await reviseAlong({ db, access, view }, { kind: 'corrected', pad, reason });
}
