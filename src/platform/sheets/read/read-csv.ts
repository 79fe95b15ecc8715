import { CsvError, parse } from 'csv-parse/sync';
import { unescapeFormula, type Row, type Sheet } from '../sheet';
import { findDelimiter } from './find-delimiter';
import { unreadable } from './refusals';
import { Tally } from './tally';

/** Excel hides this line, so it takes no row number. */
const SEP_LINE = /^"?sep=([^"\r\n])?.*(\r\n|\n|\r)/i;

/** Each row keeps its own length, by which a comma that should have been quoted can be told. */
export function readCsv(file: string): Sheet {
  const text = file.replace(SEP_LINE, '');
  const delimiter = SEP_LINE.exec(file)?.[1] ?? findDelimiter(text);
  const tally = new Tally();
  const rows: Row[] = [];
  let number = 0;

  function keep(cells: string[]): null {
    number++;
    if (!cells.some((cell) => cell.trim())) return null;
    tally.addRow(null, number, cells.length);
    rows.push({ number, cells: cells.map(unescapeFormula) });
    return null;
  }

  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      // Trimming would take the tabs of empty cells for white space.
      ltrim: delimiter !== '\t',
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = number + 1;
    throw unreadable(`Row ${row} has a quotation mark that is not closed where it should be.`, {
      row,
    });
  }
  return { name: null, rows };
}
