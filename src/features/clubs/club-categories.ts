import type { Db } from '../../platform/database/database';
import { found, Problem } from '../../platform/http/problem';
import { Club, type Category } from './club.entity';
import type { Erasers } from './log/erase-in-log';

/** With those that are removed, in the order in which they were made. */
export async function loadCategories(db: Db, clubId: string): Promise<Category[]> {
  const select = { id: true, categories: true };
  return found(await db.findOne(Club, { select, where: { id: clubId } }), 'club').categories;
}

export async function loadCategory(db: Db, clubId: string, id: string): Promise<Category> {
  return categoryOf(await loadCategories(db, clubId), id);
}

export function categoryOf(categories: Category[], id: string): Category {
  return found(
    categories.find((category) => category.id === id),
    'category',
  );
}

export function inUse(categories: Category[]): Category[] {
  return categories.filter(({ removed }) => !removed);
}

/** For a request's `categoryIds`. */
export function refuseOtherCategories(ids: string[], allowed: Category[]): void {
  if (ids.every((id) => allowed.some((category) => category.id === id))) return;
  throw Problem.invalidField('categoryIds', 'The club has no such category, or has removed it.');
}

export async function saveCategories(db: Db, id: string, categories: Category[]): Promise<void> {
  await db.update(Club, { id }, { categories });
}

export async function eraseInCategories(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  const categories = await loadCategories(db, clubId);
  const erased = categories.map((category) => ({ ...category, name: typed(category.name) }));
  await saveCategories(db, clubId, erased);
}
