import { uniq } from 'es-toolkit';
import { levelGroups, withRanks } from './ranks';

export interface InCategories {
  categoryIds: readonly string[];
}

export type RankedWithin<Row> = Row & { overallRank: number };

/**
 * A category's rows, ranked among themselves. Only the overall ranks decide, so the order of stages
 * and throw-offs is kept, and those who shared a rank still do.
 */
export function rankWithin<Row extends InCategories & { rank: number }>(
  rows: readonly Row[],
  categoryId: string,
): RankedWithin<Row>[] {
  const own = rows.filter(({ categoryIds }) => categoryIds.includes(categoryId));
  const groups = levelGroups(own, (a, b) => a.rank - b.rank);
  return withRanks(groups.map((level) => level.map((row) => ({ row })))).map(({ row, rank }) => ({
    ...row,
    rank,
    overallRank: row.rank,
  }));
}

/**
 * A season as a category's Shield sees it: each tournament with only those who were in the category
 * that night, from the first at which there was any.
 */
export function seasonWithin<Night extends { standings: InCategories[] }>(
  tournaments: readonly Night[],
  categoryId: string,
): Night[] {
  const within = tournaments.map((tournament) => ({
    ...tournament,
    standings: tournament.standings.filter(({ categoryIds }) => categoryIds.includes(categoryId)),
  }));
  const first = within.findIndex(({ standings }) => standings.length > 0);
  return first < 0 ? [] : within.slice(first);
}

export function categoriesIn(tournaments: readonly { standings: InCategories[] }[]): string[] {
  const rows = tournaments.flatMap(({ standings }) => standings);
  return uniq(rows.flatMap(({ categoryIds }) => categoryIds)).sort();
}
