import { levelGroups } from '../../domain/ranking/ranks';
import { betterFirst } from '../../domain/ranking/result';
import { settles } from '../../domain/ranking/throw-offs';
import type { Db } from '../../platform/database/database';
import { loadResults, type Results } from './results';
import { Tournament, type ThrowOff } from './tournament.entity';

/** Whether the throw-off names just those who are on one result. */
export function holds({ kind, order }: ThrowOff, { players, teams }: Results): boolean {
  const groups =
    kind === 'players'
      ? levelGroups(players, betterFirst).map((group) => group.map(({ playerId }) => playerId))
      : levelGroups(teams, betterFirst).map((group) => group.map(({ team }) => team));
  return groups.some((level) => settles(order, level));
}

/** Follows every write that can change results, since a throw-off lapses for good. */
export async function lapseThrowOffs(db: Db, tournament: Tournament): Promise<void> {
  if (tournament.throwOffs.length === 0) return;
  const results = await loadResults(db, tournament);
  tournament.throwOffs = tournament.throwOffs.filter((throwOff) => holds(throwOff, results));
  await db.update(Tournament, tournament.id, { throwOffs: tournament.throwOffs });
}
