import type Sharp from 'sharp';
import {
  adviceOnFile,
  pictureFormat,
  TELLING_BYTES,
} from '../../../domain/pictures/picture-formats';
import { Problem } from '../../../platform/http/problem';
import type { BytesUpload } from '../../../platform/server/uploads';

export const PICTURE_UPLOAD: BytesUpload = {
  description: 'The picture itself: PNG, JPEG, WebP or GIF.',
  bodyLimit: 20 * 2 ** 20,
  ifTooLarge: 'Save a smaller copy of the picture.',
};

/** A camera's JPEG is shrunk as it is read. Any other picture may be held whole in memory. */
const LONGEST_SIDE = { plainJpeg: 10_000, other: 5000 };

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
  const name = formatOf(file);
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
function formatOf(file: Buffer): string {
  const start = file.toString('latin1', 0, TELLING_BYTES);
  const format = pictureFormat(start);
  if (format) return format;
  throw unusable(`${adviceOnFile(start)} A crest is a PNG, JPEG, WebP or GIF picture.`);
}

export function unusable(detail: string): Problem {
  return Problem.invalid([{ path: [], detail }]);
}
