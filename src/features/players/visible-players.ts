import { Any, IsNull, type FindOptionsWhere } from 'typeorm';
import type { Db } from '../../platform/database/database';
import { Player } from './player.entity';

/** A club's players, without the records that were merged away. */
export function visibleIn(clubId: string): FindOptionsWhere<Player> {
  return { clubId, mergedInto: IsNull() };
}

/** Leaves out any id that is not on the club's roster. */
export function findVisiblePlayers(db: Db, clubId: string, ids: string[]): Promise<Player[]> {
  return db.findBy(Player, { ...visibleIn(clubId), id: Any(ids) });
}
