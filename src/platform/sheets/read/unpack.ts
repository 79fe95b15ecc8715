import { CFB } from '@e965/xlsx';
import AdmZip from 'adm-zip';
import { sumBy } from 'es-toolkit';
import { Problem } from '../../http/problem';
import { FILE_LIMITS } from '../sheet';
import { hasPassword, noSpreadsheet, otherFormat } from './refusals';

const MOST_PARTS = 10_000;
const NEEDED = /(\.xml|\.rels|^mimetype)$/;
/** Without these a chart sheet is an empty one, so no odd chart can stop the reading. */
const LINKS_TO_CHARTS = 'xl/chartsheets/_rels/';

/** By name. */
export type Parts = Map<string, Buffer>;

/** SheetJS would unpack any amount, and check no checksum. Here no part outgrows its declared size. */
export function unpack(file: Buffer): Parts {
  const zip = new AdmZip(file);
  if (zip.getEntryCount() > MOST_PARTS) throw noSpreadsheet('an archive of many files');
  const entries = zip.getEntries();
  const needed = entries.filter(
    ({ entryName }) => NEEDED.test(entryName) && !entryName.startsWith(LINKS_TO_CHARTS),
  );
  const size = sumBy(needed, ({ header }) => Math.max(header.size, header.compressedSize));
  if (size > FILE_LIMITS.unpackedBytes) {
    const most = FILE_LIMITS.unpackedBytes / 2 ** 20;
    throw Problem.tooLarge(
      `A workbook may unpack to ${most} MB at most. Split it, or save it as CSV.`,
    );
  }
  if (zip.readAsText('META-INF/manifest.xml').includes(':encryption-data')) throw hasPassword();
  const parts = new Map(needed.map((entry) => [entry.entryName, entry.getData()]));
  refuseOtherKinds(
    entries.map(({ entryName }) => entryName),
    parts.get('mimetype')?.toString(),
  );
  return parts;
}

function refuseOtherKinds(names: string[], mediaType = ''): void {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (has(/\.iwa$|(^|\/)Index\.zip$/)) throw otherFormat('a Numbers or Pages file');
  if (has(/^xl\/workbook\.bin$/)) throw otherFormat('an .xlsb workbook');
  if (has(/^word\//) || mediaType.includes('.text')) throw noSpreadsheet('a text document');
  if (!has(/^xl\//) && !mediaType.includes('.spreadsheet'))
    throw noSpreadsheet('a zip of other files');
}

interface Archiver {
  utils: {
    cfb_new(): object;
    cfb_add(archive: object, name: string, content: Buffer, options: { unsafe: true }): void;
  };
  write(archive: object, options: { fileType: 'zip'; type: 'buffer' }): Buffer;
}

/** The checked parts, unchanged, as a zip with no compression. */
export function repack(parts: Parts): Buffer {
  const archiver = CFB as Archiver;
  const archive = archiver.utils.cfb_new();
  // "Unsafe" only saves looking for each name among those before it.
  for (const [name, content] of parts)
    archiver.utils.cfb_add(archive, name, content, { unsafe: true });
  return archiver.write(archive, { fileType: 'zip', type: 'buffer' });
}
