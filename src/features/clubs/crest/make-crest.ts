import { Semaphore } from 'es-toolkit';
import type Sharp from 'sharp';
import { backingFor } from './backing';
import { readPicture, unusable, type Pixels } from './read-picture';

const CREST_SIDE = 256;
const CORNER_RADIUS = 36;
const MARGIN_ON_BACKING = 22;
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

/** A third of a second at 400 kbit/s. Colours are given up until the crest fits, or has only 16. */
const WANTED_BYTES = 16_000;
const PALETTES = [{ quality: 95 }, { quality: 75 }, { quality: 50 }, { colours: 16 }];

/** sharp works in the few threads that also read files and gzip answers. */
const oneAtATime = new Semaphore(1);

/** A small square PNG of an uploaded picture's pixels, with nothing else of the file. */
export async function makeCrest(file: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  await oneAtATime.acquire();
  try {
    // Larger than the crest, since an empty margin may be cut off.
    const picture = await readPicture(sharp, file, CREST_SIDE * 3);
    return await smallPng(sharp, await squared(sharp, picture));
  } finally {
    oneAtATime.release();
  }
}

async function squared(sharp: typeof Sharp, { data, info }: Pixels): Promise<Pixels> {
  const picture = (): Sharp.Sharp => sharp(data, { raw: rawOf(info) });
  const alpha = (await picture().stats()).channels[3]!;
  if (alpha.max === 0) throw unusable('The picture is blank: all of it is transparent.');

  if (alpha.min === 255) {
    const photo = await pixelsOf(picture().resize(CREST_SIDE, CREST_SIDE, { fit: 'inside' }));
    const corners = { input: roundedBox(photo.info, '#000'), blend: 'dest-in' } as const;
    const rounded = await pixelsOf(
      sharp(photo.data, { raw: rawOf(photo.info) }).composite([corners]),
    );
    return fitted(sharp(rounded.data, { raw: rawOf(rounded.info) }), CREST_SIDE);
  }

  const trimmed = (): Sharp.Sharp => picture().trim({ background: CLEAR, lineArt: true });
  const backing = backingFor(await pixelsOf(trimmed()));
  if (!backing) return fitted(trimmed(), CREST_SIDE);
  const inset = await fitted(trimmed(), CREST_SIDE - 2 * MARGIN_ON_BACKING);
  const onTop = { input: inset.data, raw: rawOf(inset.info) };
  return pixelsOf(
    sharp(roundedBox({ width: CREST_SIDE, height: CREST_SIDE }, backing)).composite([onTop]),
  );
}

async function smallPng(sharp: typeof Sharp, { data, info }: Pixels): Promise<Buffer> {
  let png: Buffer = Buffer.alloc(0);
  for (const palette of PALETTES) {
    png = await sharp(data, { raw: rawOf(info) })
      .png({ ...palette, palette: true, dither: 0, compressionLevel: 9 })
      .toBuffer();
    if (png.length <= WANTED_BYTES) break;
  }
  return png;
}

function fitted(picture: Sharp.Sharp, side: number): Promise<Pixels> {
  return pixelsOf(picture.resize(side, side, { fit: 'contain', background: CLEAR }));
}

function pixelsOf(picture: Sharp.Sharp): Promise<Pixels> {
  return picture.raw().toBuffer({ resolveWithObject: true });
}

/** Without the rest of what sharp reports, whose `premultiplied` means something else as input. */
function rawOf({ width, height, channels }: Pixels['info']): Pixels['info'] {
  return { width, height, channels };
}

function roundedBox({ width, height }: Omit<Pixels['info'], 'channels'>, colour: string): Buffer {
  const size = `width="${width}" height="${height}"`;
  const radius = Math.min(CORNER_RADIUS, width / 6, height / 6);
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} rx="${radius}" fill="${colour}"/></svg>`,
  );
}
