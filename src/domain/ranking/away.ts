/** A place in the hosts' standings. It names a team, or a player, or with neither the whole club. */
export interface Placing {
  place: number;
  /** Null where the size of the field is not known. */
  of: number | null;
  team: string | null;
  playerId: string | null;
}

/** A tournament at another club, of which only our own players' cards are kept. */
export interface Away {
  host: string;
  /** Best first. None while they are not known. */
  placings: Placing[];
}

/** Those whom a tournament's own standings make its winners: nobody, where they hold only our players. */
export function winnersAmong<Row extends { rank: number }>(
  { away }: { away: object | null },
  rows: readonly Row[],
): Row[] {
  return away ? [] : rows.filter(({ rank }) => rank === 1);
}
