// The pages import this file, so it stays small.

export const CONTENDER_KINDS = ['players', 'teams'] as const;
export type ContenderKind = (typeof CONTENDER_KINDS)[number];

/** After a game, the best so many go on. */
export interface Cut {
  afterGame: number;
  places: number;
  /** False where the games after it start from nothing. */
  carry: boolean;
}

/** Its cuts are in order of game, and each leaves a game after it. */
export interface Format {
  games: number;
  cuts: readonly Cut[];
}

/** The games between two cuts. A tournament with no cut is one stage. */
export interface Stage {
  fromGame: number;
  toGame: number;
  /** The first game that counts toward its result, which is earlier where scores are carried. */
  countsFrom: number;
}

export function stagesOf({ games, cuts }: Format): Stage[] {
  const stages = [{ fromGame: 1, toGame: games, countsFrom: 1 }];
  for (const { afterGame, carry } of cuts) {
    const before = stages.at(-1)!;
    const fromGame = afterGame + 1;
    before.toGame = afterGame;
    stages.push({ fromGame, toGame: games, countsFrom: carry ? before.countsFrom : fromGame });
  }
  return stages;
}

/** The games before the first cut are stage 0. */
export function stageOfGame(cuts: readonly Cut[], game: number): number {
  return cuts.filter(({ afterGame }) => afterGame < game).length;
}
