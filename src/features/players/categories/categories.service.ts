import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import {
  categoryOf,
  inUse,
  loadCategories,
  loadCategory,
  saveCategories,
} from '../../clubs/club-categories';
import { MOST_CATEGORIES, MOST_CATEGORIES_KEPT, type Category } from '../../clubs/club.entity';
import type { CategoryDto } from '../../clubs/clubs.dto';
import { ClubWrites } from '../../clubs/writes/club-writes';
import { applyEdit } from '../../clubs/writes/edits';
import type { ClubAccess } from '../../identity/access/club-access';
import { nameKey } from '../name-keys';
import { loadAskedPlayers } from '../player-store';
import {
  CATEGORY_SEPARATOR,
  type CategoryPlayersDto,
  type EditCategoryDto,
  type NewCategoryDto,
} from './categories.dto';
import { giveCategoryBack, placePlayers, setCategoryAside } from './categories.queries';
import { CategoryPrizes } from './category-prizes.port';
import { OpenEntries } from './open-entries.port';

@Injectable()
export class CategoriesService {
  constructor(
    private readonly writes: ClubWrites,
    private readonly entries: OpenEntries,
    private readonly prizes: CategoryPrizes,
  ) {}

  create(access: ClubAccess, { name }: NewCategoryDto): Promise<CategoryDto> {
    return this.writes.run(access, async (db) => {
      const category = { id: randomUUID(), name, removed: false };
      const categories = [...(await loadCategories(db, access.club.id)), category];
      checkName(category, categories);
      refuseTooMany(categories);
      await saveCategories(db, access.club.id, categories);
      return { answer: category, change: { action: 'category.created', name } };
    });
  }

  edit(access: ClubAccess, id: string, edit: EditCategoryDto): Promise<CategoryDto> {
    return this.writes.run(access, async (db) => {
      const categories = await loadCategories(db, access.club.id);
      const category = categoryOf(categories, id);
      const from = category.name;
      const edits = applyEdit(category, edit);
      if (!edits) return { answer: category, change: null };
      if (edits.name) checkName(category, categories);
      refuseTooMany(categories);
      await saveCategories(db, access.club.id, categories);
      if (edits.name) await this.prizes.rename(db, access.club.id, { id, from, to: category.name });
      if (edits.removed) await this.followRemoval(db, access, category);

      const removal = category.removed ? 'category.removed' : 'category.restored';
      return {
        answer: category,
        change: {
          action: edits.removed ? removal : 'category.renamed',
          name: category.name,
          details: edits.name && { name: edits.name },
        },
      };
    });
  }

  place(
    access: ClubAccess,
    categoryId: string,
    { playerIds: askedIds, inCategory }: CategoryPlayersDto,
  ): Promise<CategoryPlayersDto> {
    return this.writes.run(access, async (db) => {
      const { name, removed } = await loadCategory(db, access.club.id, categoryId);
      if (removed) throw Problem.conflict('removed', `${name} is removed. Bring it back first.`);
      const players = await loadAskedPlayers(db, access.club.id, askedIds);
      if (inCategory && players.some(({ anonymised }) => anonymised)) {
        throw Problem.conflict('anonymised', 'An anonymised player cannot be put in a category.');
      }
      const playerIds = players
        .filter(({ categoryIds }) => categoryIds.includes(categoryId) !== inCategory)
        .map(({ id }) => id);
      const answer = { playerIds, inCategory };
      if (playerIds.length === 0) return { answer, change: null };

      await placePlayers(db, { ...answer, categoryId });
      await this.entries.follow(db, access.club.id, [{ ...answer, categoryId }]);
      const action = inCategory ? 'category.joined' : 'category.left';
      return { answer, change: { action, name, playerIds } };
    });
  }

  private async followRemoval(db: Db, { club }: ClubAccess, category: Category): Promise<void> {
    const categoryId = category.id;
    if (category.removed) {
      await setCategoryAside(db, { clubId: club.id, categoryId });
      return this.entries.follow(db, club.id, [{ categoryId, inCategory: false, playerIds: null }]);
    }
    const players = await giveCategoryBack(db, { clubId: club.id, categoryId });
    const playerIds = players.map(({ id }) => id);
    return this.entries.follow(db, club.id, [{ categoryId, inCategory: true, playerIds }]);
  }
}

function checkName({ id, name }: Category, categories: Category[]): void {
  if (CATEGORY_SEPARATOR.test(name)) {
    throw Problem.invalidField('name', "A category's name cannot hold a comma or a semicolon.");
  }
  const twin = categories.find((other) => other.id !== id && nameKey(other.name) === nameKey(name));
  if (!twin) return;
  const detail = twin.removed
    ? `${twin.name} is among the removed categories. Bring it back, or choose another name.`
    : `The club has the category ${twin.name} already.`;
  throw Problem.conflict('category-taken', detail);
}

function refuseTooMany(categories: Category[]): void {
  if (inUse(categories).length > MOST_CATEGORIES) {
    throw Problem.tooLarge(`A club has ${MOST_CATEGORIES} categories at most. Remove one first.`);
  }
  if (categories.length > MOST_CATEGORIES_KEPT) {
    throw Problem.tooLarge(
      `A club keeps ${MOST_CATEGORIES_KEPT} categories at most, with those that are removed. Bring one back and rename it.`,
    );
  }
}
