import { Any } from 'typeorm';
import { namesOf, type NameOf } from '../../domain/rules/namesakes';
import type { Db } from '../../platform/database/database';
import { Player } from './player.entity';
import type { NamedPlayerDto } from './players.dto';

/**
 * One naming for all the players of a document, each of whom may be given many times. Namesakes are
 * "1 of 2" and "2 of 2" whoever asks, since the document is made to be passed on outside the club.
 */
export async function loadNamesToldApart(db: Db, named: NamedPlayerDto[]): Promise<NameOf> {
  const names = new Map(named.map(({ playerId, name }) => [playerId, name]));
  const players = await db.find(Player, {
    select: { id: true },
    where: { id: Any([...names.keys()]) },
  });
  return namesOf(players.map(({ id }) => ({ playerId: id, name: names.get(id)! })));
}
