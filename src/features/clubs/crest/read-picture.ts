import type Sharp from 'sharp';
import { Problem } from '../../../platform/http/problem';
import type { BytesUpload } from '../../../platform/server/uploads';

export const PICTURE_UPLOAD: BytesUpload = {
  description: 'The picture itself: PNG, JPEG, WebP or GIF.',
  bodyLimit: 20 * 2 ** 20,
  ifTooLarge: 'Save a smaller copy of the picture.',
};

/** A camera's JPEG is shrunk as it is read. Any other picture may be held whole in memory. */
const LONGEST_SIDE = { plainJpeg: 10_000, other: 5000 };

const FORMATS = [
  { name: 'JPEG', begins: /^\xff\xd8\xff/ },
  { name: 'PNG', begins: /^\x89PNG/ },
  { name: 'WebP', begins: /^RIFF.{4}WEBP/s },
  { name: 'GIF', begins: /^GIF8/ },
];

const OTHER_FILES: [begins: RegExp, advice: string][] = [
  [/^$/, 'The file is empty.'],
  [/^%PDF/, 'This is a PDF. Take a screenshot of the crest in it.'],
  [/^.{4}ftyp(hei|hev|mif1)/s, 'This is a HEIC photo. Export it as a JPEG, or take a screenshot.'],
  [/<svg[\s>]/, 'This is an SVG drawing. Export it as a PNG.'],
];

/** Four bytes a pixel: red, green, blue and alpha. */
export interface Pixels {
  data: Buffer;
  info: { width: number; height: number; channels: 1 | 2 | 3 | 4 };
}

/** The picture, upright and fitted into a square of this side. Of an animation, its first frame. */
export async function readPicture(
  sharp: typeof Sharp,
  file: Buffer,
  side: number,
): Promise<Pixels> {
  const { name } = formatOf(file);
  const damaged = (): never => {
    throw unusable(`This ${name} file is damaged or cut short. Save the picture again.`);
  };
  // Phones write JPEGs that draw warnings, and are sound all the same.
  const picture = sharp(file, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { width, height, isProgressive } = await picture.metadata().catch(damaged);
  const longestSide = LONGEST_SIDE[name === 'JPEG' && !isProgressive ? 'plainJpeg' : 'other'];
  if (Math.max(width, height) > longestSide) {
    const limit = `Such a ${name} can be ${longestSide.toLocaleString('en')} pixels wide and high at most.`;
    throw Problem.tooLarge(`${limit} ${PICTURE_UPLOAD.ifTooLarge}`);
  }
  return picture
    .resize(side, side, { fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
}

/** Told here by its first bytes, so that no other of sharp's decoders is ever given an upload. */
function formatOf(file: Buffer): (typeof FORMATS)[number] {
  const start = file.toString('latin1', 0, 1000);
  const format = FORMATS.find(({ begins }) => begins.test(start));
  if (format) return format;
  const advice = OTHER_FILES.find(([begins]) => begins.test(start))?.[1];
  throw unusable(
    `${advice ?? 'This file cannot be used.'} A crest is a PNG, JPEG, WebP or GIF picture.`,
  );
}

export function unusable(detail: string): Problem {
  return Problem.invalid([{ path: [], detail }]);
}
