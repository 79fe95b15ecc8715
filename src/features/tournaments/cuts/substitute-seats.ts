import { fitTables } from '../../../domain/seating/fit-tables';
import { substitute } from '../../../domain/seating/substitute';
import type { TableSeatingDto } from '../seating/seating.dto';

export interface Substitution {
  leaving: ReadonlySet<string>;
  newcomers: string[];
  /** Of the stage. Until then, tables take their usual sizes when the number of players changes. */
  hasBegun: boolean;
}

/** One game's tables, with other players at them. Any further tables follow the last. */
export function substituteSeats(
  tables: TableSeatingDto[],
  { leaving, newcomers, hasBegun }: Substitution,
): TableSeatingDto[] {
  const before = tables.map(({ playerIds }) => playerIds);
  const seated = substitute(before, leaving, newcomers);
  const keepsTables = hasBegun || leaving.size === newcomers.length;
  const after = keepsTables ? seated : fitTables(seated, seated.flat());
  const firstFree = tables.at(-1)!.table + 1;
  return after
    .map((playerIds, index) => {
      return { table: tables[index]?.table ?? firstFree + index - tables.length, playerIds };
    })
    .filter(({ playerIds }) => playerIds.length > 0);
}
