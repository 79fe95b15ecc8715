import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { FILE_LIMITS, type CodePage } from '../sheet';
import { unreadable } from './refusals';

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** Those after the first two are never chosen. They keep other alphabets from passing for Thai. */
const CANDIDATES = [
  'cp1252',
  'cp874',
  'cp1251',
  'cp1253',
  'gb18030',
  'big5hkscs',
  'cp932',
  'cp949',
];
/** The detector can take one accented letter, as in Niño, for Thai. */
const THAI_WORD = /[\xA1-\xFB]{4}/;

export function decodeText(file: Buffer, codePage: CodePage | undefined): string {
  const { encoding } = chardet.detect(file, {
    includeEncodings: [...UNICODE, ...CANDIDATES],
    maxBytes: FILE_LIMITS.bytes,
  });
  if (!encoding) throw unreadable('This is neither CSV nor a workbook (.xlsx, .ods or .xls).');
  if (/^utf/i.test(encoding)) return iconv.decode(file, encoding.replace(/-sig$/i, ''));
  const isThai = encoding === 'CP874' && THAI_WORD.test(file.toString('latin1'));
  return iconv.decode(file, codePage ?? (isThai ? 'windows-874' : 'windows-1252'));
}
