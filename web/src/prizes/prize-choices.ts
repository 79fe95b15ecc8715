import {
  awardKey,
  categoryAward,
  contestOf,
  LAST_PLACE,
  placeName,
  placeOf,
  STANDARD_LIST,
  type Award,
} from '../../../src/domain/ranking/prize-list';
import type { ClubDto } from '../api/schema';

type Categories = ClubDto['categories'];

/** What can be added: the first free place of each contest, and the other prizes that the list lacks. */
export function addablePrizes(listed: Award[], categories: Categories): Award[] {
  const keys = new Set(listed.map(awardKey));
  const firstFree = (at: (place: number) => Award): Award[] =>
    Array.from({ length: LAST_PLACE }, (_, index) => at(index + 1))
      .filter((award) => !keys.has(awardKey(award)))
      .slice(0, 1);
  return [
    ...firstFree((place) => ({ kind: 'place', place })),
    ...STANDARD_LIST.prizes.filter(
      (award) => !['place', 'winning-team'].includes(award.kind) && !keys.has(awardKey(award)),
    ),
    ...firstFree((place) => (place > 1 ? { kind: 'team-place', place } : { kind: 'winning-team' })),
    ...categories
      .filter(({ removed }) => !removed)
      .flatMap((category) => firstFree((place) => categoryAward(category, place))),
  ];
}

/** Places keep their order, and spot prizes come last. */
export function maySwap(one: Award, other: Award | undefined): boolean {
  if (!other || one.kind === 'spot' || other.kind === 'spot') return false;
  return contestOf(one) !== contestOf(other);
}

export function whoWins(award: Award, categories: Categories): string {
  const place = placeName(placeOf(award));
  switch (award.kind) {
    case 'place':
      return `For ${place} in the standings.`;
    case 'highest-game':
      return 'For the best single game.';
    case 'most-baluts':
      return 'For the most Baluts, if anybody throws one.';
    case 'lowest-total':
      return 'The booby prize: the lowest total of those who missed no game. In a Cup, only the games before the first cut count.';
    case 'winning-team':
    case 'team-place':
      return `For ${place} among the teams, on a night that has two or more.`;
    case 'category-place': {
      const category = categories.find(({ id }) => id === award.categoryId);
      const gone = category?.removed ? ', which is removed' : '';
      return `For ${place} among ${category?.name ?? 'a category'}${gone}.`;
    }
    case 'spot':
      return 'Its winners are named on the night.';
  }
}
