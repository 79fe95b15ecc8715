import { minBy } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import type { FileFault } from '../file-fault';
import { isScore, type Column, type Table, placeOf } from '../tables/table';
import { numberIn, scoreIn } from '../words/figures';
import { NO_SCORES, withScore, type Sample, type Spread } from '../words/statistics';
import { cellAt } from './sheet-reading';

/** By column. A sum with a cell that cannot be read is NaN, and is not checked. */
type Sums = number[];

interface TotalRow {
  row: Row;
  /** What it may be the total of.  */
  spans: Sums[];
}

/** Adds up a table's columns, to hold the sheet's own rows of totals against them. */
export class ColumnSums {
  private readonly columns: Column[];
  private readonly totalRows: TotalRow[] = [];
  private readonly whole: Sums;
  private night: Sums;
  /** Since the last summary or night. */
  private block: Sums;
  private isBlockOpen = false;
  private spreads: Spread[] = [];

  /** `ofSheet` runs on from the tables above, by column. */
  constructor(
    private readonly table: Table,
    private readonly ofSheet: Map<number, number>,
  ) {
    this.columns = table.columns.filter(
      ({ meaning }) => isScore(meaning) || meaning === 'Grand total',
    );
    [this.whole, this.night, this.block] = [this.zeros(), this.zeros(), this.zeros()];
  }

  add(row: Row): void {
    if (!this.isBlockOpen) {
      this.isBlockOpen = true;
      this.block = this.zeros();
      // A total can stand above its rows.
      this.totalRows.at(-1)?.spans.push(this.block);
    }
    for (const [index, column] of this.columns.entries()) {
      const score = scoreIn(cellAt(row, column)) ?? NaN;
      for (const sums of [this.whole, this.night, this.block]) sums[index]! += score;
      this.spreads[index] = withScore(this.spreads[index] ?? NO_SCORES, score);
      const key = this.table.offset + column.place;
      this.ofSheet.set(key, (this.ofSheet.get(key) ?? 0) + score);
    }
  }

  startNight(): void {
    this.night = this.zeros();
    this.spreads = [];
    this.endBlock();
  }

  endBlock(): void {
    this.isBlockOpen = false;
  }

  /** Whether a row with no label is the total of those above. */
  addsUp(row: Row): boolean {
    const spans = this.spansSoFar();
    const stated = this.statedIn(row);
    return (
      stated.length > 0 &&
      stated.every(([index, figure]) => spans.some((sums) => sums[index] === figure))
    );
  }

  /** A row's figures, each beside the night's scores above it. */
  samplesIn(row: Row): Sample[] {
    return this.columns.flatMap((column, index) => {
      const figure = numberIn(cellAt(row, column));
      return figure ? [{ figure, of: this.spreads[index] ?? NO_SCORES }] : [];
    });
  }

  /** How many columns of scores, a grand total aside, have any in this night. */
  playedColumns(): number {
    return this.columns.filter(
      ({ meaning }, index) => isScore(meaning) && this.spreads[index]?.count,
    ).length;
  }

  expectTotal(row: Row): void {
    this.totalRows.push({ row, spans: [...this.spansSoFar(), this.whole] });
  }

  faults(): FileFault[] {
    return this.totalRows.flatMap(({ row, spans }) =>
      this.statedIn(row).flatMap(([index, figure]) => {
        const sums = spans.map((span) => span[index]!);
        const ours = minBy(sums.filter(Boolean), (sum) => Math.abs(sum - figure));
        if (ours === undefined || sums.includes(figure) || sums.includes(NaN)) return [];
        const reason = `The sheet's total is ${figure}, but the column adds up to ${ours}.`;
        return [{ ...placeOf(this.table, row, this.columns[index]!), reason }];
      }),
    );
  }

  private spansSoFar(): Sums[] {
    const ofSheet = this.columns.map(
      ({ place }) => this.ofSheet.get(this.table.offset + place) ?? 0,
    );
    return [[...this.block], [...this.night], [...this.whole], ofSheet];
  }

  private statedIn(row: Row): [number, number][] {
    return this.columns.flatMap((column, index): [number, number][] => {
      const figure = scoreIn(cellAt(row, column));
      return figure ? [[index, figure]] : [];
    });
  }

  private zeros(): Sums {
    return this.columns.map(() => 0);
  }
}
