import { isEqual, partition, pick } from 'es-toolkit';
import { levelGroups } from '../../../domain/ranking/ranks';
import { betterFirst, type Result } from '../../../domain/ranking/result';
import { settles } from '../../../domain/ranking/throw-offs';
import type { Db } from '../../../platform/database/database';
import { Tournament, type ThrowOff } from '../tournament.entity';
import { loadResults, type Results } from './results';

export type Contenders = Pick<ThrowOff, 'kind' | 'order'>;

/** The result that just these are level on; null where they are not one whole tie. */
export function tiedResult({ kind, order }: Contenders, results: Results): Result | null {
  const rows: (Result & { key: string })[] =
    kind === 'players'
      ? results.players.map((row) => ({ ...row, key: row.playerId }))
      : results.teams.map((row) => ({ ...row, key: row.team }));
  const tie = levelGroups(rows, betterFirst).find((level) => {
    const keys = level.map(({ key }) => key);
    return settles(order, keys);
  });
  return tie ? pick(tie[0]!, ['score', 'points']) : null;
}

/**
 * Follows every write that can change results. A throw-off lapses when its tie is gone, and holds
 * again when the same contenders are back on the result that they threw for.
 */
export async function lapseThrowOffs(db: Db, tournament: Tournament): Promise<void> {
  const all = [...tournament.throwOffs, ...tournament.lapsedThrowOffs];
  if (all.length === 0) return;
  const results = await loadResults(db, tournament);
  const [throwOffs, lapsedThrowOffs] = partition(all, (throwOff) =>
    isEqual(tiedResult(throwOff, results), throwOff.thrownFor),
  );
  Object.assign(tournament, { throwOffs, lapsedThrowOffs });
  await db.update(Tournament, tournament.id, { throwOffs, lapsedThrowOffs });
}
