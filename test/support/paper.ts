import { inflateSync } from 'node:zlib';
import jsQR from 'jsqr';

export const download = (request) => request.responseType('blob').expect(200);

/** Its text comes with no spaces, which a PDF only hints at. */
export async function readPdf(request) {
  const { extractText, getDocumentProxy } = await import('unpdf');
  const { body } = await download(request);
  const pdf = await getDocumentProxy(new Uint8Array(body));
  const { text, totalPages } = await extractText(pdf, { mergePages: true });
  const width = Math.round((await pdf.getPage(1)).view[2]);
  return {
    text: text.replace(/\s/g, ''),
    pages: totalPages,
    width,
    scan: () => scanFirstCode(body),
  };
}

/** Paints the first run of unit squares on the first page, and reads it as a phone would. */
export function scanFirstCode(bytes) {
  const page = inflateSync(bytes.subarray(bytes.indexOf('stream\n') + 'stream\n'.length));
  const [squares] = String(page).match(/(\d+ \d+ 1 1 re\n)+/);
  const dark = new Set(squares.split(' 1 1 re\n'));
  const [side, scale, margin] = [256, 4, 4];
  const pixels = new Uint8ClampedArray(side * side * 4).map((_, index) => {
    const [x, y] = [(index >> 2) % side, Math.floor((index >> 2) / side)];
    return dark.has([x, y].map((at) => Math.floor(at / scale) - margin).join(' ')) ? 0 : 255;
  });
  return jsQR(pixels, side, side).data;
}
