import { countBy, maxBy, memoize, once, range, sumBy } from 'es-toolkit';
import type { Row } from '../rows';
import type { BalutScore } from '../rule-set';
import { allThrows, DICE_IN_POT, FACES, handOf, scoreDice } from '../scores/dice';
import { THROWS_IN_A_TURN } from './turn';

/** Each figure that a turn can end with, and its chance. */
export type Odds = ReadonlyMap<number, number>;

/** Whole numbers of equally likely ways for each figure, which keeps every comparison exact. */
interface Ways {
  byFigure: Map<number, number>;
  worth: number;
}

const facesOf = (hand: string): number[] => [...hand].map(Number);

/** For each set of dice that can be kept: the hands that can follow, in ways out of 7,776. */
const followers = once((): Map<string, [string, number][]> => {
  const bySize = range(DICE_IN_POT + 1).map((count) => countBy(allThrows(count), handOf));
  const entries = bySize.flatMap((keeps, size) =>
    Object.keys(keeps).map((keep): [string, [string, number][]] => [
      keep,
      Object.entries(bySize[DICE_IN_POT - size]!).map(([thrown, ways]) => [
        handOf(facesOf(keep + thrown)),
        ways * FACES.length ** size,
      ]),
    ]),
  );
  return new Map(entries);
});

/** Every part of a hand that could be kept, the whole hand first. */
function keepsOf(hand: string): string[] {
  if (hand === '') return [''];
  const rest = keepsOf(hand.slice(1));
  return [...new Set([...rest.map((keep) => hand[0] + keep), ...rest])];
}

/** The odds of a turn that has only this row left, with the keeps that give it the best mean. */
export const rowOdds = memoize(
  ({ row, balutScore }: { row: Row; balutScore: BalutScore }): Odds => {
    const hands = [...followers().keys()].filter((keep) => keep.length === DICE_IN_POT);
    let fromHand = new Map(
      hands.map((hand): [string, Ways] => {
        const figure = scoreDice(balutScore, row, facesOf(hand));
        return [hand, { byFigure: new Map([[figure, 1]]), worth: figure }];
      }),
    );
    // Backwards from the last throw: the best keep is the one whose hands are then worth most.
    for (let throwsLeft = 1; throwsLeft < THROWS_IN_A_TURN; throwsLeft++) {
      const later = fromHand;
      const fromKeep = memoize((keep: string) => afterThrowing(keep, later));
      const best = (hand: string): Ways =>
        maxBy(keepsOf(hand).map(fromKeep), (ways) => ways.worth)!;
      fromHand = new Map(hands.map((hand) => [hand, best(hand)]));
    }
    const outcomes = [...afterThrowing('', fromHand).byFigure];
    const allWays = sumBy(outcomes, ([, ways]) => ways);
    return new Map(outcomes.map(([figure, ways]) => [figure, ways / allWays]));
  },
  { getCacheKey: ({ row, balutScore }) => (row === 'balut' ? JSON.stringify(balutScore) : row) },
);

function afterThrowing(keep: string, fromHand: Map<string, Ways>): Ways {
  const byFigure = new Map<number, number>();
  let worth = 0;
  for (const [hand, weight] of followers().get(keep)!) {
    for (const [figure, ways] of fromHand.get(hand)!.byFigure) {
      byFigure.set(figure, (byFigure.get(figure) ?? 0) + weight * ways);
      worth += figure * weight * ways;
    }
  }
  return { byFigure, worth };
}
