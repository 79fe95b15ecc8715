import type { Db } from '../../platform/database/database';
import type { ClubAccess } from '../access/club-access';

/** Pads come after tournaments, so the voiding of those with no turn is injected. */
export abstract class UnplayedPads {
  abstract void(
    db: Db,
    access: ClubAccess,
    which: { tournamentId: string; games?: number[]; playerIds?: string[] },
    reason: string,
  ): Promise<unknown>;
}
