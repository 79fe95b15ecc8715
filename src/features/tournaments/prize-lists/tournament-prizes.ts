import { randomUUID } from 'node:crypto';
import { differenceBy, groupBy, partition, uniqBy } from 'es-toolkit';
import {
  awardKey,
  bareAward,
  STANDARD_LIST,
  withAwards,
  type Award,
  type PrizeList,
} from '../../../domain/ranking/prize-list';
import type { SpotPrize, Tournament } from '../tournament.entity';

/** A tournament keeps its spot prizes apart from the rest of its list, with their winners. */
export type TournamentPrizes = Pick<Tournament, 'prizeList' | 'spotPrizes'>;

export function spotAward({ name, game }: Pick<SpotPrize, 'name' | 'game'>): Award {
  return bareAward({ kind: 'spot', name, game });
}

type Listing = TournamentPrizes & Partial<Pick<Tournament, 'isVisit' | 'hasOwnPrizes'>>;

const WINNERS_ALONE: PrizeList = {
  prizes: [{ kind: 'place', place: 1 }, { kind: 'winning-team' }],
  onePrizeEach: false,
};

/** The hosts' prizes do not travel, and our usual ones were not given at their event. */
export function listInForce({ prizeList, isVisit, hasOwnPrizes }: Listing): PrizeList | null {
  return isVisit && !(hasOwnPrizes && prizeList) ? WINNERS_ALONE : prizeList;
}

export function listOf(own: Listing): PrizeList {
  const { spotPrizes } = own;
  const { prizes, onePrizeEach } = listInForce(own) ?? STANDARD_LIST;
  return { prizes: [...prizes, ...uniqBy(spotPrizes.map(spotAward), awardKey)], onePrizeEach };
}

/** A spot prize that is on both lists keeps its id, and one that has been won always stays. */
export function prizesFrom(list: PrizeList, spotPrizes: SpotPrize[] = []): TournamentPrizes {
  const [spots, others] = partition(list.prizes, ({ kind }) => kind === 'spot');
  const byKey = groupBy(spotPrizes, (prize) => awardKey(spotAward(prize)));
  const listed = uniqBy(spots, awardKey).flatMap((award): SpotPrize[] => {
    const name = award.name!;
    const known = byKey[awardKey(award)];
    if (known) return known.map((prize) => ({ ...prize, name }));
    return [{ id: randomUUID(), name, playerIds: [], ...(award.game && { game: award.game }) }];
  });
  const won = spotPrizes.filter(({ playerIds }) => playerIds.length > 0);
  return {
    prizeList: { prizes: others, onePrizeEach: list.onePrizeEach },
    spotPrizes: [...listed, ...differenceBy(won, listed, ({ id }) => id)],
  };
}

/** With those of these prizes that it lacks. */
export function prizesWith(own: TournamentPrizes, awards: readonly Award[]): TournamentPrizes {
  const { prizeList, spotPrizes } = own;
  const before = listOf(own);
  const after = withAwards(before, awards);
  if (after.prizes.length === before.prizes.length) return { prizeList, spotPrizes };
  return prizesFrom(after, spotPrizes);
}
