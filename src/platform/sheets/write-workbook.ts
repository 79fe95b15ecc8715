import writeXlsx, { type Cell as XlsxCell } from 'write-excel-file/node';
import type { Cell, Column, Table } from './sheet';

const WIDEST_COLUMN = 40;

export function writeWorkbook(tables: Table[]): Promise<Uint8Array> {
  const sheets = tables.map(({ title, columns, rows }) => ({
    sheet: title,
    stickyRowsCount: 1,
    columns: columns.map(({ heading }, index) => {
      const longest = rows.reduce(
        (most, row) => Math.max(most, String(row[index] ?? '').length),
        heading.length,
      );
      return { width: Math.min(longest, WIDEST_COLUMN) + 2 };
    }),
    data: [
      columns.map(({ heading }): XlsxCell => ({ value: heading, fontWeight: 'bold' })),
      ...rows.map((row) => row.map((cell, index) => toXlsxCell(cell, columns[index]!))),
    ],
  }));
  return writeXlsx(sheets).toBuffer();
}

function toXlsxCell(value: Cell, { kind, decimals }: Column): XlsxCell {
  if (value === null) return null;
  if (kind === 'date') return { value: new Date(value), type: Date, format: 'yyyy-mm-dd' };
  if (typeof value === 'string') return { value, type: String };
  return { value, type: Number, ...(decimals && { format: `0.${'0'.repeat(decimals)}` }) };
}
