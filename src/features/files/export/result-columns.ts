import type { Cell, Column, Table } from '../../../platform/sheets/sheet';
import type { ResultCells, ResultHeading } from './result-lines';

/** Gathers rows of results. A column that only some events need is left out where none does. */
export class ResultColumns {
  private readonly headings: ResultHeading[];
  private readonly rows: Cell[][] = [];

  constructor(
    private readonly order: readonly ResultHeading[],
    always: readonly ResultHeading[],
  ) {
    this.headings = [...always];
  }

  add(lines: ResultCells[]): void {
    const { order, headings } = this;
    const unused = order.filter((heading) => !headings.includes(heading));
    headings.push(
      ...unused.filter((heading) => lines.some((line) => (line[heading] ?? null) !== null)),
    );
    for (const line of lines) this.rows.push(headings.map((heading) => line[heading] ?? null));
  }

  /** It yields between rows, for `inSlices`. */
  *table(): Generator<void, Table> {
    const { headings, rows } = this;
    const shown = this.order.filter((heading) => headings.includes(heading));
    const places = shown.map((heading) => headings.indexOf(heading));
    for (const [index, row] of rows.entries()) {
      rows[index] = places.map((place) => row[place] ?? null);
      if (index % 1000 === 0) yield;
    }
    const columns = shown.map((heading): Column =>
      heading === 'Date' ? { heading, kind: 'date' } : { heading },
    );
    return { title: 'Results', columns, rows };
  }
}
