import { stringify } from 'csv-stringify/sync';
import { chunk } from 'es-toolkit';
import { inSlices } from '../threads/in-slices';
import { escapeFormula, type Table } from './sheet';

const ROWS_A_SLICE = 1000;

/** Written in slices and not in a thread, which would cost more to hand the rows to. */
export function writeCsv(table: Table): Promise<Uint8Array> {
  return inSlices(csvOf(table));
}

function* csvOf({ columns, rows }: Table): Generator<void, Uint8Array> {
  const headings = columns.map(({ heading }) => heading);
  const parts: Buffer[] = [];
  for (const some of [[headings], ...chunk(rows, ROWS_A_SLICE)]) {
    const text = stringify(some, {
      // The byte-order mark is what makes Excel show accents rightly.
      bom: parts.length === 0,
      record_delimiter: 'windows',
      quoted_match: ';',
      cast: { string: escapeFormula },
    });
    parts.push(Buffer.from(text));
    yield;
  }
  return Buffer.concat(parts);
}
