import { stringify } from 'csv-stringify/sync';
import writeXlsx, { type Cell as XlsxCell } from 'write-excel-file/node';
import { shieldFormula, type Cell, type Column, type Table } from './sheet';

const WIDEST_COLUMN = 40;

/** A CSV file holds the first table alone. */
export async function writeSheets(format: 'csv' | 'xlsx', tables: Table[]): Promise<Uint8Array> {
  return format === 'csv' ? writeCsv(tables[0]!) : await writeWorkbook(tables);
}

/** The byte-order mark is what makes Excel show accents rightly. */
function writeCsv({ columns, rows }: Table): Uint8Array {
  const text = stringify([columns.map(({ heading }) => heading), ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: ';',
    cast: { string: shieldFormula },
  });
  return Buffer.from(text);
}

function writeWorkbook(tables: Table[]): Promise<Uint8Array> {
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
