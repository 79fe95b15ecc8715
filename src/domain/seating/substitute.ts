import { minBy } from 'es-toolkit';

/**
 * Newcomers take the seats of those who leave, and nobody else moves. Any who are left over join
 * the smallest tables.
 */
export function substitute<Player>(
  tables: readonly (readonly Player[])[],
  leaving: ReadonlySet<Player>,
  newcomers: readonly Player[],
): Player[][] {
  const waiting = [...newcomers];
  const seated = tables.map((table) =>
    table.flatMap((player) => (leaving.has(player) ? waiting.splice(0, 1) : [player])),
  );
  for (const player of waiting) minBy(seated, (table) => table.length)?.push(player);
  return seated;
}
