import { difference, groupBy, intersection, union } from 'es-toolkit';
import type { CategoryChange } from './open-entries.port';

export interface Recategorised {
  playerId: string;
  before: string[];
  after: string[];
}

/** One for each category that any of them has joined, and one for each that any has left. */
export function changesOf(players: Recategorised[]): CategoryChange[] {
  const steps = players.flatMap(({ playerId, before, after }) => [
    ...difference(after, before).map((categoryId) => ({ playerId, categoryId, inCategory: true })),
    ...difference(before, after).map((categoryId) => ({ playerId, categoryId, inCategory: false })),
  ]);
  const alike = groupBy(steps, ({ categoryId, inCategory }) => `${categoryId} ${inCategory}`);
  return Object.values(alike).map((same) => {
    const { categoryId, inCategory } = same[0]!;
    return { categoryId, inCategory, playerIds: same.map(({ playerId }) => playerId) };
  });
}

/** The asked categories, each once, so that the same ones in another order are no change. */
export function inOrderOf(before: string[], asked: string[]): string[] {
  return union(intersection(before, asked), asked);
}
