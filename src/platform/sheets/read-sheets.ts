import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Problem } from '../http/problem';
import { findDelimiter } from './find-delimiter';
import { readWorkbook } from './read-workbook';
import { FILE_LIMITS, unescapeFormula, type CodePage, type Sheet } from './sheet';

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const CSV = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};
const OPENING_LINES = 100;

/** Sees each row that is not empty as it is read, and throws to stop the reading. */
type RowCheck = (cells: string[]) => void;

/** `encoding` is for a CSV file that is not Unicode. */
export async function readSheets(
  bytes: Uint8Array,
  { encoding }: { encoding?: CodePage } = {},
): Promise<Sheet[]> {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === 'd0cf11e0') {
    throw unreadable('This is an old .xls file, or has a password. Save it as plain .xlsx or CSV.');
  }
  const check = withinLimits();
  if (signature !== '504b0304') return [readCsv(bytes, encoding, check)];
  const sheets = await readWorkbook(bytes).catch(refuseAsUnreadable);
  for (const { cells } of sheets.flatMap(({ rows }) => rows)) check(cells);
  return sheets;
}

function withinLimits(): RowCheck {
  // Titles and headings are not held against the limit on rows.
  const read = { rows: -OPENING_LINES, cells: 0, columns: 0 };
  return (cells) => {
    read.rows++;
    read.cells += cells.length;
    read.columns = cells.length;
    for (const things of ['rows', 'columns', 'cells'] as const) {
      if (read[things] <= FILE_LIMITS[things]) continue;
      const most = FILE_LIMITS[things].toLocaleString('en');
      throw Problem.tooLarge(`A file has ${most} ${things} at most. Split it.`);
    }
  };
}

function readCsv(bytes: Uint8Array, codePage: CodePage | undefined, check: RowCheck): Sheet {
  const { encoding: found } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: FILE_LIMITS.bytes,
  });
  const encoding = found && /^utf/i.test(found) ? found : (codePage ?? found);
  if (!encoding) throw unreadable('This is neither CSV nor xlsx.');
  // Excel hides a sep= line, so it takes no row number.
  const text = iconv
    .decode(bytes, encoding.replace(/-sig$/i, ''))
    .replace(/^"?sep=.*(\r\n|\n|\r)/i, '');

  const delimiter = findDelimiter(text);

  const rows: Sheet['rows'] = [];
  let number = 0;
  function keep(cells: string[]): null {
    number++;
    if (!cells.some((cell) => cell.trim())) return null;
    check(cells);
    rows.push({ number, cells: cells.map(unescapeFormula) });
    return null;
  }
  try {
    parse(text, { ...CSV, delimiter, ltrim: delimiter !== '\t', on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const detail = `Row ${number + 1} has a quotation mark that is not closed where it should be.`;
    throw new Problem(422, 'invalid', detail, [{ row: number + 1, detail }]);
  }
  return { name: null, rows };
}

function refuseAsUnreadable(error: unknown): never {
  if (error instanceof Problem) throw error;
  throw unreadable('This is no xlsx file, or it is damaged. Save it again as .xlsx or CSV.');
}

function unreadable(detail: string): Problem {
  return new Problem(422, 'invalid', detail, [{ detail }]);
}
