import { seasonWithin } from '../../../domain/ranking/categories';
import { loadCategory } from '../../clubs/club-categories';
import type { ResultsReader } from './results-reader';
import { loadCountedSeason, type CountedSeason } from './shield-standings';

export interface ShieldView extends CountedSeason {
  /** The season's name, with the category's. */
  name: string;
}

/** A season as one category's Shield sees it, or with no category the whole of it. */
export async function loadShieldView(
  reader: ResultsReader,
  clubId: string,
  seasonId: string,
  categoryId?: string,
): Promise<ShieldView> {
  const category =
    categoryId && (await reader.snapshot(clubId, (db) => loadCategory(db, clubId, categoryId)));
  const counted = await loadCountedSeason(reader, clubId, seasonId);
  const { name } = counted.season;
  if (!category) return { ...counted, name };
  return { ...seenBy(category.id, counted), name: `${name}, ${category.name}` };
}

export function seenBy(categoryId: string, { season, tournaments }: CountedSeason): CountedSeason {
  return { season, tournaments: seasonWithin(tournaments, categoryId) };
}
