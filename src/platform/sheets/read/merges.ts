import type { Range } from '@e965/xlsx';
import { sortedIndexBy } from 'es-toolkit/compat';
import { FILE_LIMITS, type Row } from '../sheet';
import { damaged } from './refusals';

/**
 * A merged range's value stands for each of its rows, so it is copied down the first column, into
 * the rows that hold something else. What the range covers cannot be seen, and is not read.
 */
export function applyMerges(rows: Row[], merges: Range[]): Row[] {
  const copies: { row: Row; column: number; text: string }[] = [];
  let covered = 0;
  for (const { s: first, e: last } of merges) {
    const spanned = rows.slice(indexOfRow(rows, first.r), indexOfRow(rows, last.r + 1));
    // Only ranges that overlap, or that lie beside the table, could come to so many.
    covered += spanned.length;
    if (covered > FILE_LIMITS.cells) throw damaged();

    const top = spanned[0]?.number === first.r + 1 ? spanned[0] : undefined;
    const text = top?.cells[first.c];
    for (const row of spanned) {
      row.cells.fill('', row === top ? first.c + 1 : first.c, last.c + 1);
      if (text && row !== top) copies.push({ row, column: first.c, text });
    }
  }

  for (const { cells } of rows) {
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
  }
  for (const { row, column, text } of copies.filter(({ row }) => row.cells.length > 0)) {
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
  }
  return rows.filter(({ cells }) => cells.length > 0);
}

/** Of the first row that is at or below the sheet's row of this index. */
function indexOfRow(rows: Row[], index: number): number {
  return sortedIndexBy(rows, { number: index + 1, cells: [] }, ({ number }) => number);
}
