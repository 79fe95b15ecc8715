import type { Entrant, Tables } from './request';
import { tableSizes } from './table-sizes';

/** Seats just those who play, at tables of the right sizes, changing `start` as little as it can. */
export function fitTables<Player>(start: Player[][], playing: readonly Player[]): Player[][] {
  const unseated = new Set(playing);
  const kept = start.map((table) => table.filter((player) => unseated.has(player)));
  const sizes = tableSizes(playing.length);
  // The fullest tables stay, and become the fours. They keep their order, and so their numbers.
  const fullestFirst = kept.toSorted((a, b) => b.length - a.length).slice(0, sizes.length);
  const staying = kept.filter((table) => fullestFirst.includes(table));
  while (staying.length < sizes.length) staying.push([]);
  const sizeOf = (table: Player[], index: number): number =>
    sizes[fullestFirst.includes(table) ? fullestFirst.indexOf(table) : index]!;
  const wanted = staying.map(sizeOf);
  const tables = staying.map((table, index) => table.slice(0, wanted[index]));
  for (const player of tables.flat()) unseated.delete(player);

  const waiting = [...unseated];
  return tables.map((table, index) => [
    ...table,
    ...waiting.splice(0, wanted[index]! - table.length),
  ]);
}

/** Whether everyone who keeps a table can have it, in a game of these players. */
export function canKeepTables(entrants: readonly Entrant[], playing: readonly number[]): boolean {
  const sizes = tableSizes(playing.length);
  const kept = playing.flatMap((player) => entrants[player]!.table ?? []);
  const fits = (table: number): boolean =>
    table < sizes.length && kept.filter((other) => other === table).length <= sizes.at(-1)!;
  return kept.every(fits);
}

/** A stage has fewer tables than qualifying had, so a table is kept only where it still can be. */
export function releaseKeepers(entrants: readonly Entrant[], attendance: Tables): Entrant[] {
  const sizes = attendance.map((playing) => tableSizes(playing.length));
  const tables = Math.min(...sizes.map(({ length }) => length));
  const seats = Math.min(...sizes.flat());
  const taken = new Array<number>(tables).fill(0);
  return entrants.map((entrant) => {
    const { table } = entrant;
    if (table === null || table >= tables || taken[table] === seats)
      return { ...entrant, table: null };
    taken[table]! += 1;
    return entrant;
  });
}

/** Renumbers whole tables toward those that players keep, which parts nobody. */
export function renumberForKeepers(tables: Tables, entrants: readonly Entrant[]): void {
  const settled = new Set<number>();
  for (const player of tables.flat()) {
    const { table } = entrants[player]!;
    if (table === null) continue;
    const at = tables.findIndex((each) => each.includes(player));
    if (settled.has(table) || settled.has(at)) continue;
    [tables[table], tables[at]] = [tables[at]!, tables[table]!];
    settled.add(table);
  }
}

/** Swaps each player who keeps a table with someone who need not be there. */
export function seatKeepers(tables: Tables, entrants: readonly Entrant[]): void {
  for (const player of tables.flat()) {
    const { table } = entrants[player]!;
    if (table === null || tables[table]!.includes(player)) continue;
    const displaced = tables[table]!.findLast((other) => entrants[other]!.table !== table)!;
    swapPlayers(tables, player, displaced);
  }
}

export function swapPlayers(tables: Tables, one: number, other: number): void {
  const here = tables.find((table) => table.includes(one))!;
  const there = tables.find((table) => table.includes(other))!;
  const [seat, otherSeat] = [here.indexOf(one), there.indexOf(other)];
  here[seat] = other;
  there[otherSeat] = one;
}
