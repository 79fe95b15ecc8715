import type { INestApplicationContext } from '@nestjs/common';
import { categoryAward, type Award } from '../../domain/ranking/prize-list';
import { inUse, loadCategories } from '../../features/clubs/club-categories';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { OfferedPrizesService } from '../../features/results/prizes/offered-prizes.service';
import { Database } from '../../platform/database/database';

/** The list that the demo's nights start from, with a prize for each of its categories. */
export async function listDemoPrizes(
  app: INestApplicationContext,
  access: ClubAccess,
): Promise<void> {
  const categories = inUse(await loadCategories(app.get(Database).db, access.club.id));
  const prizes: Award[] = [
    ...[1, 2, 3].map((place): Award => ({ kind: 'place', place })),
    ...categories.map((category) => categoryAward(category, 1)),
    { kind: 'highest-game' },
    { kind: 'most-baluts' },
    { kind: 'lowest-total', name: 'Wooden spoon' },
    { kind: 'winning-team' },
    { kind: 'team-place', place: 2 },
    { kind: 'spot', name: 'Four sixes in one throw', game: 3 },
  ];
  await app.get(OfferedPrizesService).setForClub(access, { prizes, onePrizeEach: true });
}
