import {
  adviceOnFile,
  pictureFormat,
  TELLING_BYTES,
} from '../../../../src/domain/pictures/picture-formats';

const SIDE = 1024;

/**
 * The server takes no SVG, since one can take any time to draw. So the browser draws it, as an
 * image: that runs no script, and fetches nothing. Any other picture is sent as it is.
 */
export async function asPicture(file: File): Promise<Blob> {
  if (file.type === 'image/svg+xml') return fromSvg(file);
  const bytes = new Uint8Array(await file.slice(0, TELLING_BYTES).arrayBuffer());
  const start = String.fromCharCode(...bytes);
  if (pictureFormat(start)) return file;
  throw new Error(`${adviceOnFile(start)} A crest is a PNG, JPEG, WebP, GIF or SVG picture.`);
}

/** An address that shows the picture, for the caller to revoke. */
export async function previewOf(picture: Blob): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  try {
    await image.decode();
    return image.src;
  } catch {
    URL.revokeObjectURL(image.src);
    throw new Error('This picture is damaged or cut short. Save it again.');
  }
}

async function fromSvg(file: File): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return await drawn(image);
  } catch {
    throw new Error('This SVG drawing cannot be read. Export it as a PNG.');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function drawn(image: HTMLImageElement): Promise<Blob> {
  // A drawing need not state a size.
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const scale = SIDE / Math.max(width, height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('No picture'))));
  });
}
