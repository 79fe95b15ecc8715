import writeXlsx, { type Cell as XlsxCell, type CellObject } from 'write-excel-file/node';
import { cellInWords, type Cell, type Column, type Table } from './sheet';

const WIDEST_COLUMN = 40;

export function writeWorkbook(tables: Table[]): Promise<Uint8Array> {
  const sheets = tables.map(({ title, columns, rows, endsInTotal }) => ({
    sheet: title,
    stickyRowsCount: 1,
    columns: columns.map((column, index) => {
      const longest = rows.reduce(
        (most, row) => Math.max(most, lengthOf(row[index] ?? null, column)),
        column.heading.length,
      );
      return { width: Math.min(longest, WIDEST_COLUMN) + 2 };
    }),
    data: [
      columns.map(({ heading }): XlsxCell => ({ value: heading, fontWeight: 'bold' })),
      ...rows.map((row, number) => {
        const cells = row.map((cell, index) => toXlsxCell(cell, columns[index]!));
        return endsInTotal && number === rows.length - 1 ? cells.map(inBold) : cells;
      }),
    ],
  }));
  return writeXlsx(sheets).toBuffer();
}

/** A spreadsheet shows ### for a number that its column is too narrow for. */
function lengthOf(cell: Cell, column: Column): number {
  return cellInWords(cell, column).length + (column.currency ? ` ${column.currency}`.length : 0);
}

function toXlsxCell(value: Cell, { kind, decimals, currency }: Column): CellObject | null {
  if (value === null) return null;
  if (kind === 'date') return { value: new Date(value), type: Date, format: 'yyyy-mm-dd' };
  if (typeof value === 'string') return { value, type: String };
  const figure = decimals ? `0.${'0'.repeat(decimals)}` : '0';
  if (currency) return { value, type: Number, format: `#,##${figure} [$${currency}]` };
  return { value, type: Number, ...(decimals && { format: figure }) };
}

function inBold(cell: CellObject | null): XlsxCell {
  return cell && { ...cell, fontWeight: 'bold' };
}
