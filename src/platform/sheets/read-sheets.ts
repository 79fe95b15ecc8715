import { decodeText } from './read/decode-text';
import { readCsv } from './read/read-csv';
import { readBinaryWorkbook, readZippedWorkbook } from './read/read-workbook';
import { noSpreadsheet, otherFormat } from './read/refusals';
import type { CodePage, Sheet } from './sheet';

const ZIP = 'PK\x03\x04';
/** The container of .xls, and of an .xlsx that has a password. */
const COMPOUND_FILE = '\xD0\xCF\x11\xE0';
const OTHER_FILES = {
  'a PDF': /^%PDF-/,
  'a picture': /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif))/s,
  'a text document': /^\{\\rtf/,
};
const MARKUP = /^\s*(<(!doctype|\?xml|!--|html|head|meta|body|style|div|table)|MIME-Version:)/i;

/** Reads a workbook, CSV or pasted cells, whatever the file is called. `encoding` is for text that is not Unicode. */
export function readSheets(
  bytes: Uint8Array,
  { encoding }: { encoding?: CodePage } = {},
): Promise<Sheet[]> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return new Promise((resolve) => resolve(sheetsOf(file, encoding)));
}

function sheetsOf(file: Buffer, codePage: CodePage | undefined): Sheet[] {
  const opening = file.toString('latin1', 0, 16);
  if (opening.startsWith(ZIP)) return readZippedWorkbook(file);
  if (opening.startsWith(COMPOUND_FILE)) return readBinaryWorkbook(file);
  for (const [what, signature] of Object.entries(OTHER_FILES)) {
    if (signature.test(opening)) throw noSpreadsheet(what);
  }
  const text = decodeText(file, codePage);
  if (MARKUP.test(text)) throw otherFormat('a web page or XML, whatever its name says');
  return [readCsv(text)];
}
