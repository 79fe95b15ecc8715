import { isEqual, pick } from 'es-toolkit';
import { levelGroups } from './ranks';
import { betterFirst, type Result } from './result';
import { settles } from './throw-offs';

export interface Contenders {
  kind: 'players' | 'teams';
  /** Players' ids or teams' names, the best first. */
  order: string[];
}

export interface ThrowOff extends Contenders {
  id: string;
  /** The result that they were level on. */
  thrownFor: Result;
}

export interface Totals {
  players: (Result & { playerId: string })[];
  teams: (Result & { team: string })[];
}

/** The result that just these are level on; null where they are not one whole tie. */
export function tiedResult({ kind, order }: Contenders, { players, teams }: Totals): Result | null {
  const rows: (Result & { key: string })[] =
    kind === 'players'
      ? players.map((row) => ({ ...row, key: row.playerId }))
      : teams.map((row) => ({ ...row, key: row.team }));
  const tie = levelGroups(rows, betterFirst).find((level) => {
    const keys = level.map(({ key }) => key);
    return settles(order, keys);
  });
  return tie ? pick(tie[0]!, ['score', 'points']) : null;
}

/**
 * A throw-off lapses when its tie is gone, and holds again when the same contenders are back on the
 * result that they threw for.
 */
export function holds(throwOff: ThrowOff, totals: Totals): boolean {
  return isEqual(tiedResult(throwOff, totals), throwOff.thrownFor);
}
