import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { Problem } from '../http/problem';
import { FILE_LIMITS, UNSAVED_FORMULA, type Sheet } from './sheet';

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpack(bytes);
  for (const name of Object.keys(parts).filter((each) => each.includes('worksheets/'))) {
    parts[name] = strToU8(showBrokenCells(strFromU8(parts[name]!)));
  }
  const workbook = await readXlsx(zipSync(parts, { level: 0 }));
  return workbook.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .map((cells, index) => ({ number: index + 1, cells: cells.map(asText) }))
      .filter(({ cells }) => cells.some((cell) => cell.trim())),
  }));
}

/** The unpacker gives a part no more room than it declares, so the declared sizes are a true cap. */
function unpack(bytes: Uint8Array): Unzipped {
  let room = FILE_LIMITS.unpackedBytes;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      room -= originalSize;
      if (room >= 0) return /\.(xml|rels)$/.test(name);
      throw Problem.tooLarge(
        `An xlsx file may unpack to ${FILE_LIMITS.unpackedBytes / 2 ** 20} MB at most.`,
      );
    },
  });
}

/** The reader takes #REF!, and a formula that was never worked out, for empty cells: lost figures. */
function showBrokenCells(xml: string): string {
  return xml
    .replaceAll(' t="e"', ' t="str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      `<c $1 t="str"><v>${UNSAVED_FORMULA}</v></c>`,
    );
}

function asText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? 'not a date';
  return String((cell as string | number | boolean | null) ?? '');
}
