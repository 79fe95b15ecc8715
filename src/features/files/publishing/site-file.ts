import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { crc32, deflateRaw, inflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const deflate = promisify(deflateRaw);
const inflate = promisify(inflateRaw);
/** Zip's number for it. */
const DEFLATED = 8;

/** One file of a published site. It is held deflated, at about a tenth of its size. */
export interface SiteFile {
  /** From the site's top folder, with slashes. */
  path: string;
  size: number;
  crc: number;
  deflated: Uint8Array<ArrayBuffer>;
}

export async function packFile(path: string, content: Buffer | string): Promise<SiteFile> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  // A copy, since zlib's answer for the smallest file would keep a buffer of 16 kB alive.
  const deflated = new Uint8Array(await deflate(bytes));
  return { path, size: bytes.length, crc: crc32(bytes), deflated };
}

export function contentOf({ deflated }: SiteFile): Promise<Buffer> {
  return inflate(deflated);
}

/** Changes with the content, and so tells one publishing's file from another's. */
export function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** A zip's bytes, in pieces. */
export function* zipOf(files: SiteFile[]): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const { path, size, crc, deflated } of files) {
    const entry: ZipInputFile = { filename: path, size, crc, compression: DEFLATED };
    zip.add(entry);
    entry.ondata!(null, deflated, true);
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}
