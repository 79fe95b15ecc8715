export const DRAW_METHODS = ['rotate', 'fixed', 'swiss'] as const;
export type DrawMethod = (typeof DRAW_METHODS)[number];

/** Within the draw a player is a number: their index in the request. */
export type Tables = number[][];
/** Each game's tables. */
export type Plan = Tables[];

export interface Entrant {
  team: string | null;
  club: string | null;
  /** The index of the table that they keep all night. */
  table: number | null;
  /** Those whom they are not to sit with. */
  apartFrom: number[];
}

export interface DrawRequest {
  method: DrawMethod;
  seed: number;
  entrants: Entrant[];
  /** Who plays in each game that is to be seated. For `swiss`, in order of the standings. */
  attendance: number[][];
  /** The games before those, which stay as they are. */
  history: Plan;
  /** How the night's first draw seated the games that are now drawn again. */
  firstDraw: Plan;
  /** After a cut: the best first, who are to be spread over the tables. */
  seeds?: number[];
}

/** Long work pauses now and then, so that whoever runs it can let other work in between. */
export type Work<Result> = Generator<void, Result>;

export function areKeptApart(entrants: readonly Entrant[], one: number, other: number): boolean {
  return entrants[one]!.apartFrom.includes(other) || entrants[other]!.apartFrom.includes(one);
}

export function areOfOneSide(one: Entrant, other: Entrant, side: 'team' | 'club'): boolean {
  return one[side] !== null && one[side] === other[side];
}
