import { memoize, partition } from 'es-toolkit';
import { orderFor, type Contestant, type Field, type Side } from './contests';
import { contestOf, placeOf, type Award, type PrizeList } from './prize-list';

/** Somebody who would have won a prize, and the one that they already have. */
export interface PassedOver {
  playerId: string;
  has: Award;
}

/** Everyone who is level for a prize shares it. */
export interface Prize {
  /** Several, where those who are level cover several places. */
  awards: Award[];
  /** The score or the points, whichever ranks; for most Baluts, the count. Null for a stage not yet played. */
  figure: number | null;
  sides: Side[];
  passedOver: PassedOver[];
}

export interface PrizeGiving {
  /** In the list's order. A prize that nobody has won is left out. */
  prizes: Prize[];
  /** Those whose winner a total could be hiding. */
  hidden: Award[];
}

/** Decides who won, for the prize list and for the money alike. */
export function awardPrizes(list: PrizeList, field: Field): PrizeGiving {
  const orderOf = memoize((award: Award) => orderFor(award, field), { getCacheKey: contestOf });
  const giving: PrizeGiving = { prizes: [], hidden: [] };
  const given = new Set<Award>();
  const held = new Map<string, Award>();

  for (const award of list.prizes) {
    if (given.has(award)) continue;
    const order = orderOf(award);
    if (order === 'unknown') giving.hidden.push(award);
    const prize = order === 'unknown' ? null : give(award, list.prizes, order, held);
    if (!prize) continue;
    giving.prizes.push(prize);
    for (const each of prize.awards) given.add(each);
    if (list.onePrizeEach) for (const id of soloWinners(prize.sides)) held.set(id, award);
  }
  return giving;
}

/** The players who won by themselves, and not in a team. */
export function soloWinners(sides: readonly Side[]): string[] {
  return sides.flatMap(({ team, playerIds }) => (team === null ? playerIds : []));
}

/** To the first, from its place down, who hold no prize. Level ones take the places that they cover. */
function give(
  award: Award,
  awards: readonly Award[],
  order: Contestant[][],
  held: ReadonlyMap<string, Award>,
): Prize | null {
  const place = placeOf(award);
  const passedOver: PassedOver[] = [];
  let covered = 0;
  for (const level of order) {
    const rank = covered + 1;
    covered += level.length;
    if (covered < place) continue;
    const [holders, free] = partition(level, (side) =>
      soloWinners([side]).some((id) => held.has(id)),
    );
    for (const playerId of soloWinners(holders))
      passedOver.push({ playerId, has: held.get(playerId)! });
    if (!free[0]) continue;

    const lastPlace = Math.min(place, rank) + free.length - 1;
    const pooled = awards.filter(
      (each) =>
        contestOf(each) === contestOf(award) && placeOf(each) > place && placeOf(each) <= lastPlace,
    );
    const sides = free.map(({ team, playerIds }) => ({ team, playerIds }));
    return { awards: [award, ...pooled], figure: free[0].figure, sides, passedOver };
  }
  return null;
}
