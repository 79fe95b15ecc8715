import { sumBy } from 'es-toolkit';
import { clashCosts } from './costs';
import { swapPlayers } from './fit-tables';
import type { Entrant, Tables } from './request';

/** Changes a seating as little as it can: one who clashes swaps with the nearest seat that helps. */
export function partClashes(tables: Tables, entrants: readonly Entrant[]): void {
  const clashes = clashCosts(entrants);
  const tableOf = (player: number): number[] => tables.find((table) => table.includes(player))!;
  const costAt = (player: number, table: number[], leaver: number): number =>
    sumBy(table, (other) => (other === leaver ? 0 : clashes[player * entrants.length + other]!));
  const canMove = (player: number): boolean => entrants[player]!.table === null;

  // From the last seat up, so that of two who must part the lower moves.
  for (const player of tables.flat().filter(canMove).reverse()) {
    const here = tableOf(player);
    const costHere = costAt(player, here, player);
    if (costHere === 0) continue;
    const seats = tables.flatMap((table) => table.map((other) => ({ other, table })));
    const own = seats.findIndex(({ other }) => other === player);
    const helpful = seats
      .map((seat, index) => ({ ...seat, distance: Math.abs(index - own) }))
      .sort((a, b) => a.distance - b.distance)
      .find(({ other, table }) => {
        const after = costAt(player, table, other) + costAt(other, here, player);
        return table !== here && canMove(other) && after < costHere + costAt(other, table, other);
      });
    if (helpful) swapPlayers(tables, player, helpful.other);
  }
}
