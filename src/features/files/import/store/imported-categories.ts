import { difference, omit } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { changesOf } from '../../../players/categories/category-changes';
import { savePlayerCategories } from '../../../players/imported-players';
import { Player } from '../../../players/player.entity';
import { followCategories } from '../../../tournaments/categories/open-entries';
import { Import, type AddedCategories } from '../import.entity';
import type { Plan } from '../plan/plan';

export async function addCategories(db: Db, clubId: string, plan: Plan): Promise<AddedCategories> {
  const players = plan.updatedPlayers
    .map(({ player }) => player)
    .filter(({ id }) => plan.addedCategories?.has(id));
  const gains = players.map(({ id }) => ({
    playerId: id,
    before: [],
    after: plan.addedCategories!.get(id)!,
  }));
  await savePlayerCategories(db, players);
  await followCategories(db, clubId, changesOf(gains));
  return Object.fromEntries(gains.map(({ playerId, after }) => [playerId, after]));
}

export async function takeBackCategories(
  db: Db,
  clubId: string,
  added: AddedCategories,
): Promise<void> {
  const players = await db.findBy(Player, { id: Any(Object.keys(added)) });
  const emptied = players.map((player) => ({
    ...player,
    categoryIds: difference(player.categoryIds, added[player.id]!),
    removedCategoryIds: difference(player.removedCategoryIds, added[player.id]!),
  }));
  const losses = players.map(({ id }) => ({ playerId: id, before: added[id]!, after: [] }));
  await savePlayerCategories(db, emptied);
  await followCategories(db, clubId, changesOf(losses));
}

/** For anonymising. */
export async function forgetAddedCategories(
  db: Db,
  clubId: string,
  playerIds: string[],
): Promise<void> {
  for (const { id, undoing } of await db.findBy(Import, { clubId, state: 'stored' })) {
    const { categories = {} } = undoing;
    if (!playerIds.some((playerId) => playerId in categories)) continue;
    await db.update(Import, id, {
      undoing: { ...undoing, categories: omit(categories, playerIds) },
    });
  }
}
