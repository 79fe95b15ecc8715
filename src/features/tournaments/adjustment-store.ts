import { isEqual } from 'es-toolkit';
import { Any, type FindOptionsWhere } from 'typeorm';
import type { Adjustment } from '../../domain/ranking/adjustments';
import { updateMany } from '../../platform/database/bulk.queries';
import type { Db } from '../../platform/database/database';
import type { Erasers } from '../clubs/log/erase-in-log';
import type { Reassignment } from './bulk/reassign.queries';
import { Entry } from './entries/entry.entity';
import { Tournament } from './tournament.entity';

// A removed entrant's penalties and bonuses stay stored, unseen, for when they are entered again.

export async function saveAdjustments(
  db: Db,
  id: string,
  adjustments: Adjustment[],
): Promise<void> {
  await db.update(Tournament, id, { adjustments });
}

/**
 * Call it before the entries move. Where only one of the two is entered, the unseen ones of the
 * other go, so that none begins to count unasked.
 */
export async function reassignAdjustments(db: Db, move: Reassignment): Promise<void> {
  const { tournamentIds, fromId, toId } = move;
  const pair = [fromId, toId];
  const entries = await db.findBy(Entry, { tournamentId: Any(tournamentIds), playerId: Any(pair) });
  await rewrite(db, { id: Any(tournamentIds) }, ({ id, adjustments }) => {
    const entered = entries.filter((each) => each.tournamentId === id).map((each) => each.playerId);
    return adjustments.flatMap((adjustment) => {
      if (!pair.includes(adjustment.playerId)) return adjustment;
      const isDropped = entered.length > 0 && !entered.includes(adjustment.playerId);
      return isDropped ? [] : { ...adjustment, playerId: toId };
    });
  });
}

export function deleteAdjustmentsOf(db: Db, clubId: string, playerId: string): Promise<void> {
  return rewrite(db, { clubId }, ({ adjustments }) =>
    adjustments.filter((each) => each.playerId !== playerId),
  );
}

export function eraseInAdjustments(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  return rewrite(db, { clubId }, ({ adjustments }) =>
    adjustments.map((each) => ({ ...each, reason: typed(each.reason) })),
  );
}

async function rewrite(
  db: Db,
  where: FindOptionsWhere<Tournament>,
  change: (tournament: Pick<Tournament, 'id' | 'adjustments'>) => Adjustment[],
): Promise<void> {
  const tournaments = await db.find(Tournament, { select: { id: true, adjustments: true }, where });
  const changed = tournaments.flatMap((tournament) => {
    const adjustments = tournament.adjustments.length > 0 ? change(tournament) : [];
    return isEqual(adjustments, tournament.adjustments) ? [] : { id: tournament.id, adjustments };
  });
  await updateMany(db, Tournament, ['adjustments'], changed);
}
