import type { Cut, Format } from './stages';

export interface CutFault {
  /** Of the cut. */
  index: number;
  field: keyof Cut;
  detail: string;
}

export function cutFaults({ games, cuts }: Format): CutFault[] {
  return cuts.flatMap(({ afterGame, places }, index): CutFault[] => {
    const before = cuts[index - 1];
    const which = `The cut after game ${afterGame}`;
    if (afterGame >= games) {
      const detail = `${which} leaves no game to play, since game ${games} is the last. Add a game, or move or remove the cut.`;
      return [{ index, field: 'afterGame', detail }];
    }
    if (before && afterGame <= before.afterGame) {
      const detail = `${which} must come later than the one before it, which is after game ${before.afterGame}.`;
      return [{ index, field: 'afterGame', detail }];
    }
    if (before && places >= before.places) {
      const detail = `${which} must have fewer places than the one before it, which has ${before.places}.`;
      return [{ index, field: 'places', detail }];
    }
    return [];
  });
}

/** The cut that falls among the games which one imported total stands for. */
export function splitBy(
  cuts: readonly Cut[],
  { game, games }: { game: number; games: number },
): Cut | undefined {
  return cuts.find(({ afterGame }) => game <= afterGame && afterGame < game + games - 1);
}
